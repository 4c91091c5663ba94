namespace Discade
{
    // The independent watchdog, with its RC clock at the fast end of its range.
    public sealed class Watchdog : Block
    {
        public Watchdog(Board board, uint address, double fastestHz) : base(board, "IWDG", address)
        {
            hz = fastestHz;
            bite = new Alarm(board, () => board.RequestReset(ResetCause.Watchdog));
        }

        protected override void OnReset()
        {
            this[RLR] = 0xFFF;
            unlocked = false;
        }

        protected override void Write(uint offset, uint value)
        {
            if(offset != KR)
            {
                Require(unlocked, "set up without its key, 0x5555");
                this[offset] = value;
                return;
            }
            unlocked = value == KeyUnlock;
            if(value == KeyStart || value == KeyRefresh && bite.IsSet)
            {
                var divider = 4 << (int)Math.Min(this[PR], 6);
                bite.After(Units.TimeOf(divider * (this[RLR].Field(11, 0) + 1.0), hz));
            }
        }

        private const uint KR = 0, PR = 4, RLR = 8;
        private const uint KeyUnlock = 0x5555, KeyRefresh = 0xAAAA, KeyStart = 0xCCCC;

        private readonly double hz;
        private readonly Alarm bite;
        private bool unlocked;
    }
}
