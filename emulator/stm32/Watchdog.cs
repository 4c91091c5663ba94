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

        public bool IsRunning => bite.IsSet;

        protected override void OnReset()
        {
            this[RLR] = 0xFFF;
            (unlocked, updating) = (false, 0);
        }

        protected override uint Read(uint offset) => offset == SR ? Updating : this[offset];

        protected override void Write(uint offset, uint value)
        {
            if(offset != KR)
            {
                if(Prefer(unlocked, "set up without its key, 0x5555"))
                {
                    this[offset] = value;
                    (updating, updatedAt) = (Updating | offset / PR, Now + Units.TimeOf(UpdateCycles, hz));
                }
                return;
            }
            unlocked = value == KeyUnlock;
            if(value == KeyStart || value == KeyRefresh && IsRunning)
            {
                Prefer(value == KeyStart || Updating == 0, "fed before its new settings have reached the counter");
                var divider = 4 << (int)Math.Min(this[PR], 6);
                bite.After(Units.TimeOf(divider * (this[RLR].Field(11, 0) + 1.0), hz));
            }
        }

        // PVU and RVU: a new value takes a few of the slow clock's cycles to cross over.
        private uint Updating => Now < updatedAt ? updating & 3 : 0;

        private const int UpdateCycles = 5;
        private const uint KR = 0, PR = 4, RLR = 8, SR = 0x0C;
        private const uint KeyUnlock = 0x5555, KeyRefresh = 0xAAAA, KeyStart = 0xCCCC;

        private readonly double hz;
        private readonly Alarm bite;
        private bool unlocked;
        private uint updating;
        private long updatedAt;
    }
}
