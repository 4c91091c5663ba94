namespace Discade
{
    // The core's DWT. It counts emulated time at the core's clock rate, not real cycles.
    public sealed class CycleCounter : Block
    {
        public CycleCounter(Board board) : base(board, "DWT", 0xE0001000, size: 0x1000)
        {
        }

        public void SetRate(double newHz)
        {
            Restart(Count);
            hz = newHz;
        }

        protected override uint Read(uint offset)
        {
            if(offset != CYCCNT)
            {
                return this[offset];
            }
            Board.Time.Polled();
            return Count;
        }

        protected override void Write(uint offset, uint value)
        {
            Restart(Count);
            this[offset] = value;
        }

        private uint Count => this[CYCCNT] +
            (this[CTRL].Bit(CYCCNTENA) ? (uint)(long)((Now - since) * hz / Units.Second) : 0);

        private void Restart(uint count)
        {
            this[CYCCNT] = count;
            since = Now;
        }

        private const uint CTRL = 0, CYCCNT = 4;
        private const int CYCCNTENA = 0;

        private double hz;
        private long since;
    }
}
