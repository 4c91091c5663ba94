namespace Discade.F4
{
    // A USART. A byte that arrives before the last was read is lost, as on the chip.
    public sealed class Usart : Block
    {
        public Usart(Board board, string name, uint address, int irq, Func<bool> clockOn,
            Func<double> busHz, Wiring transmit, Wiring receive) : base(board, name, address, clockOn)
        {
            (this.irq, this.busHz, this.transmit, this.receive) = (irq, busHz, transmit, receive);
            Line = new SerialLine(board, Arrive);
            room = new Alarm(board, UpdateIrq);
        }

        public SerialLine Line { get; }

        protected override void OnReset() => idleAt = 0;

        protected override uint Read(uint offset)
        {
            if(offset == DR)
            {
                this[SR] &= ~(1u << RXNE | 1u << ORE);
                UpdateIrq();
            }
            else if(offset == SR && !Status.Bit(TC))
            {
                Board.Time.Polled();
            }
            return offset == SR ? Status : this[offset];
        }

        protected override void Write(uint offset, uint value)
        {
            if(offset == DR)
            {
                Send((byte)value);
            }
            else
            {
                this[offset] = offset == SR ? this[SR] & value : value;
            }
            UpdateIrq();
        }

        private uint Status =>
            this[SR].With(TXE, Now >= idleAt - SerialLine.ByteTime).With(TC, Now >= idleAt);

        private void Send(byte value)
        {
            Require(this[CR1].Bit(UE) && this[CR1].Bit(TE), "sending while the transmitter is off");
            Require(Status.Bit(TXE), "a byte was written over one that is still waiting");
            CheckFormat();
            transmit.Require();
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
            receive.Require();
            this[DR] = this[SR].Bit(RXNE) ? this[DR] : value;
            this[SR] |= 1u << (this[SR].Bit(RXNE) ? ORE : RXNE);
            UpdateIrq();
        }

        private void CheckFormat()
        {
            Require(this[BRR] != 0, "it has no baud rate");
            Board.PreferRate("the baud rate", busHz() / this[BRR], SerialLine.Baud, 0.02);
            Prefer((this[CR1] & NotPlain) == 0 && this[CR2].Field(13, 12) == 0,
                "the frame is not 8N1, sampled 16 times");
        }

        // Each interrupt enable in CR1 has the bit number of its flag in SR.
        private void UpdateIrq()
        {
            Board.SetIrq(irq, (Status & this[CR1] & (1u << TXE | 1u << TC | 1u << RXNE)) != 0);
            if(this[CR1].Bit(TC) && Now < idleAt && !room.IsSet)
            {
                room.At(idleAt);
            }
        }

        private const uint SR = 0, DR = 4, BRR = 8, CR1 = 0x0C, CR2 = 0x10;
        private const int ORE = 3, RXNE = 5, TC = 6, TXE = 7, RE = 2, TE = 3, UE = 13;
        private const uint NotPlain = 0x9400; // OVER8, M and PCE

        private readonly int irq;
        private readonly Func<double> busHz;
        private readonly Wiring transmit, receive;
        private readonly Alarm room;
        private long idleAt;
    }
}
