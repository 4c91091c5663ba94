namespace Discade.F4
{
    // The flash controller, and the two 128 KB sectors that hold the saves. Between them and our image
    // lies a FreeFlash. The rest is plain memory: it can be erased, but a store to it is not checked.
    public sealed class Flash : Block
    {
        // If the code shares the bank of `address`, the processor stalls for as long as the flash is busy.
        public Flash(Board board, Clocks clocks, uint address) : base(board, "flash", 0x40023C00)
        {
            this.clocks = clocks;
            Saves = sectors = new Sectors(board, this, address);
            forgotten = new Alarm(board, CheckTidied);
            board.Parts["flash error"] = _ => refuseNext = true;
            board.Loaded += () =>
            {
                if(board.Firmware.IsOurs)
                {
                    var start = board.Code.Address + (uint)((board.Firmware.ImageBytes + SectorBytes - 1) / SectorBytes * SectorBytes);
                    board.Cartridges = new FreeFlash(board, board.Code, start, address - start);
                }
            };
            sharesBank = IsInBank1(address);
        }

        public SaveArea Saves { get; }
        public bool CanPrefetch { get; set; } = true;

        // Raised as cartridges' flash in bank 2 is changed, which it then will be read and run from.
        public event Action UsingBank2;

        // Raised at each read of the saves.
        public event Action Reading;

        protected override void OnReset()
        {
            (this[CR], this[OPTCR]) = (1u << LOCK, FactoryOptions);
            (keysSeen, busyUntil, cacheStale, cacheWasOn, barriersAtStore) = (0, 0, false, false, null);
            (holdsOldCode, codeCacheWasOn, awaitsStore) = (false, false, false);
        }

        protected override uint Read(uint offset)
        {
            if(offset != SR)
            {
                return this[offset];
            }
            if(awaitsStore && !Busy)
            {
                TakeCartridgeStore();
            }
            Prefer(barriersAtStore != Board.Barriers.Count,
                "BSY was read with no barrier after the store, which may not have reached the flash yet");
            barriersAtStore = null;
            if(Busy)
            {
                Board.Time.Polled(busyUntil);
            }
            return this[SR].With(BSY, Busy);
        }

        protected override void Write(uint offset, uint value)
        {
            switch(offset)
            {
            case ACR: SetAccess(value); break;
            case KEYR: TakeKey(value); break;
            case SR: this[SR] &= ~value; break;
            case CR: Control(value); break;
            default: Caution("the option bytes were touched, which the model leaves as they are"); break;
            }
        }

        private bool Busy => Now < busyUntil;
        private int Width => (int)this[CR].Field(9, 8);

        private bool IsInBank1(uint address) => address - Board.Code.Address < BankBytes;

        private void TakeCartridgeStore()
        {
            var cells = Board.Cartridges;
            if(cells?.FindStore(1 << Width) is not (uint offset, byte[] word))
            {
                return;
            }
            Require(!this[CR].Bit(LOCK), "written while locked");
            Prefer(word.Select((value, i) => value & ~cells.Bytes[offset + i]).All(bits => bits == 0),
                $"a 0 bit cannot be programmed to 1 (at 0x{cells.Address + offset:X8})");
            Prefer(barriersAtControl != Board.Barriers.Count,
                "BSY was read with no barrier after the store, which may not have reached the flash yet");
            awaitsStore = Width < ByWords;
            if(BeginOnCartridges(cells.Address + offset, ProgramTime))
            {
                cells.Program(offset, word);
            }
            cells.Undo(offset, word.Length);
        }

        private bool BeginOnCartridges(uint address, long duration)
        {
            holdsOldCode = true;
            if(!IsInBank1(address))
            {
                UsingBank2?.Invoke();
            }
            return Begin(address, duration, stales: true);
        }

        private void SetAccess(uint value)
        {
            Require(CanPrefetch || !value.Bit(PRFTEN), "this silicon cannot prefetch");
            Prefer(!value.Bit(DCRST) || !value.Bit(DCEN), "the data cache is reset while it is on");
            Prefer(!Busy || sharesBank || !value.Bit(DCEN), CacheErratum);
            cacheStale &= !(value.Bit(DCRST) && !this[ACR].Bit(DCEN));
            cacheWasOn |= value.Bit(DCEN);
            Prefer(!value.Bit(ICRST) || !value.Bit(ICEN), "the instruction cache is reset while it is on");
            holdsOldCode &= !(value.Bit(ICRST) && !this[ACR].Bit(ICEN));
            codeCacheWasOn |= value.Bit(ICEN);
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
            forgotten.After(TidyTime);
        }

        private void Control(uint value)
        {
            if(this[CR].Bit(LOCK))
            {
                Prefer(value == 1u << LOCK, "CR was written while locked");
                return;
            }
            if(!Prefer(!Busy, "CR was written while an operation is under way, which stalls the bus"))
            {
                AwaitIdle();
            }
            this[CR] = value.With(STRT, false);
            (awaitsStore, barriersAtControl) = (value.Bit(PG), Board.Barriers.Count);
            if(value.Bit(STRT) && Require(value.Bit(SER) && !value.Bit(MER) && !value.Bit(MER1),
                "STRT was set for something other than the erase of one sector"))
            {
                EraseSector(value.Field(7, 3));
            }
        }

        // A bank has four sectors of 16 KB, one of 64 and seven of 128. Bank 2's count from 16.
        private void EraseSector(uint code)
        {
            var sector = code % 16;
            var size = sector < 4 ? SectorBytes / 8 : sector == 4 ? SectorBytes / 2 : SectorBytes;
            var address = Board.Code.Address + code / 16 * BankBytes +
                (sector <= 4 ? sector * SectorBytes / 8 : (sector - 4) * SectorBytes);
            var duration = EraseTimes[Width] * size / SectorBytes;
            if(!Require(sector < 12 && address < Saves.Address + SaveArea.AreaBytes, $"there is no sector {code}"))
            {
                return;
            }
            if(Board.Cartridges?.Holds(address) == true)
            {
                if(BeginOnCartridges(address, duration))
                {
                    Board.Cartridges.Erase(address - Board.Cartridges.Address, (int)size);
                }
                return;
            }
            if(!Begin(address, duration, stales: true))
            {
                return;
            }
            if(!Prefer(address >= Saves.Address, $"an erase outside the save area (SNB {code})"))
            {
                Board.Code.Write(address, Enumerable.Repeat((byte)0xFF, (int)size).ToArray());
                return;
            }
            sectors.EraseSector(address - Saves.Address);
        }

        // False if the controller refuses.
        private bool Begin(uint address, long duration, bool stales)
        {
            sharesBank = IsInBank1(address);
            var volts = clocks.Power.Supply.Volts;
            Require(Width < LeastVolts.Length && volts >= LeastVolts[Width],
                FormattableString.Invariant($"{8 << Width} bits cannot be changed at once on {volts:F2} V"));
            Prefer(sharesBank || !this[ACR].Bit(DCEN), CacheErratum);
            if(refuseNext)
            {
                (this[SR], refuseNext) = (this[SR].With(PGSERR, true), false);
                return false;
            }
            cacheStale |= stales;
            busyUntil = Now + duration;
            forgotten.At(busyUntil + TidyTime);
            if(sharesBank)
            {
                Board.Time.Stall(duration);
            }
            return true;
        }

        private void AwaitIdle()
        {
            if(Busy && !sharesBank)
            {
                Board.Time.Stall(busyUntil - Now);
                busyUntil = Now;
            }
        }

        private void CheckTidied()
        {
            Prefer(this[CR].Bit(LOCK), "was left unlocked, where a stray store can change it");
            Prefer(this[ACR].Bit(DCEN) || !cacheWasOn, "the data cache was left off, which slows every constant");
            Prefer(this[ACR].Bit(ICEN) || !codeCacheWasOn, "the instruction cache was left off, which slows all code");
            Prefer(!holdsOldCode, "the instruction cache was not reset after a cartridge was changed");
        }

        private sealed class Sectors : SaveArea
        {
            public Sectors(Board board, Flash flash, uint address) : base(board, address) =>
                this.flash = flash;

            public void EraseSector(uint offset) => Erase(offset, (int)SectorBytes);

            protected override uint Load(uint offset, int size)
            {
                Prefer(!flash.cacheStale || !flash[ACR].Bit(DCEN),
                    "read through a data cache that was not reset after a change");
                Prefer(flash.sharesBank || flash.busyUntil - Now < Units.Ms,
                    "read during an erase, which stalls the processor and its interrupts");
                flash.Reading?.Invoke();
                flash.AwaitIdle();
                return base.Load(offset, size);
            }

            protected override void Store(uint offset, uint value, int size)
            {
                Board.Time.Accessed(this, writing: true);
                Require(!flash[CR].Bit(LOCK), "written while locked");
                Require(flash[CR].Bit(PG), "written without PG");
                Prefer(flash.sharesBank || !flash.Busy, "written while an operation is under way, which stalls the bus");
                flash.AwaitIdle();
                if(Require(size == 1 << flash.Width && offset % size == 0, "a store that is not as wide as PSIZE, or not aligned"))
                {
                    Prefer((value & ~base.Load(offset, size)) == 0,
                        $"a 0 bit cannot be programmed to 1 (at 0x{Address + offset:X8})");
                    flash.awaitsStore = false;
                    flash.barriersAtStore = Board.Barriers.Count;
                    // A cache that is on follows a store.
                    if(flash.Begin(Address, ProgramTime, stales: !flash[ACR].Bit(DCEN)))
                    {
                        Program(offset, BitConverter.GetBytes(value)[..size]);
                    }
                }
            }

            private readonly Flash flash;
        }

        private const uint ACR = 0, KEYR = 4, SR = 0x0C, CR = 0x10, OPTCR = 0x14, FactoryOptions = 0x0FFFAAED;
        private const int PRFTEN = 8, ICEN = 9, DCEN = 10, ICRST = 11, DCRST = 12, PGSERR = 7, BSY = 16, PG = 0, SER = 1, MER = 2,
            MER1 = 15, STRT = 16, LOCK = 31, ByWords = 2;
        private const uint SectorBytes = 128 * 1024, BankBytes = 1024 * 1024;
        private const long ProgramTime = 16 * Units.Us, TidyTime = 300 * Units.Ms;
        private const string CacheErratum = "the data cache is on while the other bank is busy, which corrupts reads";

        // By PSIZE. The data sheet's longest erase of 128 KB, as that is what a watchdog has to outlast.
        private static readonly long[] EraseTimes = { 4000 * Units.Ms, 2600 * Units.Ms, 2000 * Units.Ms, 0 };
        private static readonly double[] LeastVolts = { 1.8, 2.1, 2.7 };
        private static readonly uint[] Keys = { 0x45670123, 0xCDEF89AB };

        private readonly Clocks clocks;
        private readonly Sectors sectors;
        private readonly Alarm forgotten;
        private bool sharesBank; // with the code: of the last operation
        private int keysSeen;
        private long busyUntil;
        private ulong? barriersAtStore;
        private bool cacheStale, cacheWasOn, refuseNext, holdsOldCode, codeCacheWasOn, awaitsStore;
        private ulong barriersAtControl;
    }
}
