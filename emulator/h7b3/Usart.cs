namespace Discade.H7
{
    // USART1, without its FIFOs. A byte that arrives before the last was read is lost.
    public sealed class Usart : Block
    {
        public Usart(Board board, Func<bool> clockOn, Func<double> kernelHz)
            : base(board, "USART1", 0x40011000, clockOn)
        {
            this.kernelHz = kernelHz;
            wiring = board.Pins.Wire("serial", "PA9-10", PinSetup.Alternate(7) with { Pull = null });
            Line = new SerialLine(board, Arrive);
            room = new Alarm(board, UpdateIrq);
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
            return offset == ISR ? Status : this[offset];
        }

        protected override void Write(uint offset, uint value)
        {
            Require(offset != BRR || !this[CR1].Bit(UE), "the baud rate was set while it is enabled");
            this[offset] = value;
            if(offset == TDR)
            {
                Send((byte)value);
            }
            else if(offset == ICR)
            {
                this[ISR] &= ~(value & 1u << ORE);
            }
            UpdateIrq();
        }

        private uint Status =>
            this[ISR].With(TXE, Now >= idleAt - SerialLine.ByteTime).With(TC, Now >= idleAt);

        private void Send(byte value)
        {
            Require(this[CR1].Bit(UE) && this[CR1].Bit(TE), "sending while the transmitter is off");
            Require(Status.Bit(TXE), "a byte was written over one that is still waiting");
            CheckFormat();
            Line.FromBoard.Add(value);
            idleAt = Math.Max(idleAt, Now) + SerialLine.ByteTime;
            room.At(Math.Max(idleAt - SerialLine.ByteTime, Now + 1));
        }

        private void Arrive(byte value)
        {
            if(!ClockOn || !this[CR1].Bit(UE) || !this[CR1].Bit(RE))
            {
                return;
            }
            CheckFormat();
            this[RDR] = this[ISR].Bit(RXNE) ? this[RDR] : value;
            this[ISR] |= 1u << (this[ISR].Bit(RXNE) ? ORE : RXNE);
            UpdateIrq();
        }

        private void CheckFormat()
        {
            wiring.Require();
            Board.RequireRate("the baud rate", kernelHz() / this[BRR], SerialLine.Baud, 0.02);
            Require((this[CR1] & NotPlain) == 0 && this[CR2] == 0 && this[PRESC] == 0,
                "the frame is not 8N1, sampled 16 times, without FIFOs");
        }

        // Each enable in CR1 has the bit number of its flag. An overrun shares RXNE's.
        private void UpdateIrq() => Board.SetIrq(Irq,
            (Status & this[CR1] & (1u << TXE | 1u << RXNE)) != 0 || this[ISR].Bit(ORE) && this[CR1].Bit(RXNE));

        private const uint CR1 = 0, CR2 = 4, BRR = 0x0C, ISR = 0x1C, ICR = 0x20, RDR = 0x24, TDR = 0x28,
            PRESC = 0x2C;
        private const int UE = 0, RE = 2, TE = 3, ORE = 3, RXNE = 5, TC = 6, TXE = 7, Irq = 37;
        private const uint NotPlain = 0x30009400; // FIFOEN, M1, OVER8, M0 and PCE

        private readonly Func<double> kernelHz;
        private readonly Wiring wiring;
        private readonly Alarm room;
        private long idleAt;
    }
}
