namespace Discade.F4
{
    // The flash controller, and the two 128 KB sectors that hold the saves.
    public sealed class Flash : Block
    {
        // `firstSector` is the SNB code of the sector at `address`. If the code shares its bank,
        // the processor stalls for as long as the flash is busy.
        public Flash(Board board, Clocks clocks, uint address, uint firstSector, bool sharesBank)
            : base(board, "flash", 0x40023C00)
        {
            this.clocks = clocks;
            this.firstSector = firstSector;
            this.sharesBank = sharesBank;
            Saves = sectors = new Sectors(board, this, address);
        }

        public SaveArea Saves { get; }
        public bool CanPrefetch { get; set; } = true;

        protected override void OnReset()
        {
            this[CR] = 1u << LOCK;
            (keysSeen, busyUntil, cacheStale) = (0, 0, false);
        }

        protected override uint Read(uint offset)
        {
            if(offset == SR && Busy)
            {
                Board.Time.Polled(busyUntil);
            }
            return offset == SR ? this[SR].With(BSY, Busy) : this[offset];
        }

        protected override void Write(uint offset, uint value)
        {
            switch(offset)
            {
            case ACR: SetAccess(value); break;
            case KEYR: TakeKey(value); break;
            case SR: this[SR] &= ~value; break;
            case CR: Control(value); break;
            default: Fail("the option bytes were touched"); break;
            }
        }

        private bool Busy => Now < busyUntil;

        private void SetAccess(uint value)
        {
            Require(CanPrefetch || !value.Bit(PRFTEN), "this silicon cannot prefetch");
            cacheStale &= !(value.Bit(DCRST) && !this[ACR].Bit(DCEN));
            this[ACR] = value;
            clocks.WaitStates = value.Field(3, 0);
            clocks.CheckLimits();
        }

        private void TakeKey(uint key)
        {
            Require(this[CR].Bit(LOCK) && key == Keys[keysSeen],
                "a wrong key sequence faults, and locks the flash until reset");
            keysSeen = (keysSeen + 1) % Keys.Length;
            this[CR] = this[CR].With(LOCK, keysSeen != 0);
        }

        private void Control(uint value)
        {
            Require(!this[CR].Bit(LOCK) || value == 1u << LOCK, "CR was written while locked");
            Require(!Busy, "CR was written while an operation is under way");
            this[CR] = value.With(STRT, false);
            if(!value.Bit(STRT))
            {
                return;
            }
            var sector = value.Field(7, 3) - firstSector;
            if(Require(value.Bit(SER) && !value.Bit(MER) && !value.Bit(MER1) && sector < 2,
                $"an erase outside the save area (SNB {value.Field(7, 3)})"))
            {
                Begin(EraseTime);
                sectors.EraseSector(sector);
            }
        }

        private void Begin(long duration)
        {
            Require(this[CR].Field(9, 8) == Width32, "PSIZE is not 32 bits");
            Require(sharesBank || !this[ACR].Bit(DCEN),
                "the data cache is on while the other bank is busy, which corrupts reads");
            cacheStale = true;
            busyUntil = Now + duration;
            if(sharesBank)
            {
                Board.Time.Stall(duration);
            }
        }

        private sealed class Sectors : SaveArea
        {
            public Sectors(Board board, Flash flash, uint address) : base(board, address) =>
                this.flash = flash;

            public void EraseSector(uint sector) => Erase(sector * SectorBytes, (int)SectorBytes);

            protected override uint Load(uint offset, int size)
            {
                Require(!flash.cacheStale || !flash[ACR].Bit(DCEN),
                    "read through a data cache that was not reset after a change");
                if(flash.Busy && !flash.sharesBank)
                {
                    Board.Time.Stall(flash.busyUntil - Now);
                    flash.busyUntil = Now;
                }
                return base.Load(offset, size);
            }

            protected override void Store(uint offset, uint value, int size)
            {
                Board.Time.Accessed(this, writing: true);
                Require(!flash[CR].Bit(LOCK), "written while locked");
                Require(flash[CR].Bit(PG), "written without PG");
                if(Require(size == 4 && offset % 4 == 0, "a store that is not one aligned word"))
                {
                    Require((value & ~base.Load(offset, 4)) == 0,
                        $"a 0 bit cannot be programmed to 1 (at 0x{Address + offset:X8})");
                    flash.Begin(ProgramTime);
                    Program(offset, BitConverter.GetBytes(value));
                }
            }

            private readonly Flash flash;
        }

        private const uint ACR = 0, KEYR = 4, SR = 0x0C, CR = 0x10, Width32 = 2;
        private const int PRFTEN = 8, DCEN = 10, DCRST = 12, BSY = 16, PG = 0, SER = 1, MER = 2, MER1 = 15,
            STRT = 16, LOCK = 31;
        private const uint SectorBytes = 128 * 1024;

        // The data sheet's longest erase, as that is what a watchdog has to outlast; its usual word.
        private const long EraseTime = 2 * Units.Second, ProgramTime = 16 * Units.Us;

        private static readonly uint[] Keys = { 0x45670123, 0xCDEF89AB };

        private readonly Clocks clocks;
        private readonly Sectors sectors;
        private readonly uint firstSector;
        private readonly bool sharesBank;
        private int keysSeen;
        private long busyUntil;
        private bool cacheStale;
    }
}
