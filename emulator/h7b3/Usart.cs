namespace Discade.H7
{
    // USART1, without its FIFOs. A byte that arrives before the last was read is lost.
    public sealed class Usart : Block
    {
        public Usart(Board board, Func<bool> clockOn, Func<double> kernelHz)
            : base(board, "USART1", 0x40011000, clockOn)
        {
            this.kernelHz = kernelHz;
            sending = board.Pins.Wire("serial out", "PA9", PinSetup.Alternate(7) with { Pull = null });
            receiving = board.Pins.Wire("serial in", "PA10", PinSetup.Alternate(7) with { Pull = null });
            board.Parts["serial overrun"] = _ => overrunsNext = true;
            Line = new SerialLine(board, Arrive);
            room = new Alarm(board, FollowShifter);
        }

        public SerialLine Line { get; }

        protected override void OnReset() => idleAt = 0;

        protected override uint Read(uint offset)
        {
            if(offset == RDR)
            {
                this[ISR] = this[ISR].With(RXNE, false);
                UpdateIrq();
            }
            else if(offset == ISR && Now < idleAt && !this[CR1].Bit(RXNE) && !this[CR1].Bit(TXE))
            {
                Board.Time.Polled(Status.Bit(TXE) ? idleAt : idleAt - SerialLine.ByteTime);
            }
            return offset == ISR ? Status : this[offset];
        }

        protected override void Write(uint offset, uint value)
        {
            Prefer(offset != BRR || !this[CR1].Bit(UE), "the baud rate was set while it is enabled");
            this[offset] = value;
            if(offset == TDR)
            {
                Send((byte)value);
            }
            else if(offset == ICR)
            {
                this[ISR] &= ~(value & 1u << ORE);
            }
            else if(offset == RQR && value.Bit(RXFRQ))
            {
                this[ISR] = this[ISR].With(RXNE, false);
            }
            FollowShifter();
        }

        private uint Status => this[ISR].With(TXE, Now >= idleAt - SerialLine.ByteTime).With(TC, Now >= idleAt)
            .With(TEACK, this[CR1].Bit(UE) && this[CR1].Bit(TE)).With(REACK, this[CR1].Bit(UE) && this[CR1].Bit(RE));

        private double Baud => kernelHz() / Prescalers[Math.Min(this[PRESC], Prescalers.Length - 1)] /
            (this[CR1].Bit(OVER8) ? 8 * this[BRR].Field(15, 4) + this[BRR].Field(2, 0) : this[BRR]);

        private void FollowShifter()
        {
            if(!Status.Bit(TXE) || !Status.Bit(TC) && this[CR1].Bit(TC))
            {
                room.At(Status.Bit(TXE) ? idleAt : idleAt - SerialLine.ByteTime);
            }
            UpdateIrq();
        }

        private void Send(byte value)
        {
            Require(this[CR1].Bit(UE) && this[CR1].Bit(TE), "sending while the transmitter is off");
            Prefer(Status.Bit(TXE), "a byte was written over one that is still waiting");
            CheckFormat(sending);
            Line.FromBoard.Add(value);
            idleAt = Math.Max(idleAt, Now) + SerialLine.ByteTime;
        }

        private void Arrive(byte value)
        {
            if(!ClockOn || !this[CR1].Bit(UE) || !this[CR1].Bit(RE))
            {
                return;
            }
            CheckFormat(receiving);
            (this[ISR], overrunsNext) = (this[ISR] | (overrunsNext ? 1u << ORE : 0), false);
            this[RDR] = this[ISR].Bit(RXNE) ? this[RDR] : value;
            this[ISR] |= 1u << (this[ISR].Bit(RXNE) ? ORE : RXNE);
            UpdateIrq();
        }

        private void CheckFormat(Wiring wiring)
        {
            wiring.Require();
            Board.PreferRate("the baud rate", Baud, SerialLine.Baud, 0.02);
            Prefer((this[CR1] & NotPlain) == 0 && this[CR2] == 0,
                "the frame is not 8N1, or it uses the FIFOs, which have no model");
        }

        // Each enable in CR1 has the bit number of its flag. An overrun shares RXNE's.
        private void UpdateIrq() => Board.SetIrq(Irq,
            (Status & this[CR1] & (1u << TXE | 1u << TC | 1u << RXNE)) != 0 || this[ISR].Bit(ORE) && this[CR1].Bit(RXNE));

        private const uint CR1 = 0, CR2 = 4, BRR = 0x0C, RQR = 0x18, ISR = 0x1C, ICR = 0x20, RDR = 0x24, TDR = 0x28,
            PRESC = 0x2C;
        private const int UE = 0, RE = 2, TE = 3, ORE = 3, RXNE = 5, TC = 6, TXE = 7, TEACK = 21, REACK = 22;
        private const int RXFRQ = 3, OVER8 = 15, Irq = 37;
        private const uint NotPlain = 0x30001400; // FIFOEN, M1, M0 and PCE

        private static readonly int[] Prescalers = { 1, 2, 4, 6, 8, 10, 12, 16, 32, 64, 128, 256 };

        private readonly Func<double> kernelHz;
        private readonly Wiring sending, receiving;
        private readonly Alarm room;
        private long idleAt;
        private bool overrunsNext;
    }
}
