namespace Discade.H7
{
    // The flash controller's registers. Either bank can be unlocked, but only bank 2 changed.
    public sealed class FlashController : Block
    {
        public FlashController(Board board, Cache cache) : base(board, "FLASH", 0x52002000, size: 0x200)
        {
            Cells = new FlashCells(board, this, cache);
            cartridges = new CartridgeCells(board, this, cache);
            idle = new Alarm(board, () =>
            {
                Prefer(this[CR2].Bit(LOCK), "left unlocked, so a stray store could change the saves");
                cartridges.CheckTidied();
            });
            board.Parts["flash refuse"] = _ => refusesNext = true;
        }

        public FlashCells Cells { get; }
        public uint WaitStates => this[ACR].Field(3, 0);
        public bool Programming => this[CR2].Bit(PG);
        public bool Busy => Now < busyUntil;

        public event Action WaitStatesChanged;

        public void NoteDoubleError() => this[SR2] |= 1u << DBECCERR;

        // False if the chip refuses, as it does in a sector that is protected.
        public bool StartWork(long duration, bool hasBarrier = false)
        {
            Board.Time.Sync();
            Require(!Busy, "an operation was started before the last had ended");
            Prefer(this[ACR].Field(5, 4) == 3, "the write delay does not suit 280 MHz");
            Prefer((this[SR2] & Errors) == 0, "an operation was started with an error flag still set");
            if(!hasBarrier)
            {
                Board.Barriers.Expect("the start of work on the flash", thenIsb: false);
            }
            busyUntil = Now + duration;
            idle.After(LongestIdle);
            var refused = refusesNext;
            (this[SR2], refusesNext) = (this[SR2] | (refused ? 1u << WRPERR : 0), false);
            return !refused;
        }

        protected override void OnReset()
        {
            this[ACR] = 0x13;
            this[CR1] = this[CR2] = 1u << LOCK;
            (nextKey, busyUntil) = (Key1, 0);
        }

        protected override uint Read(uint offset)
        {
            if(offset == SR2 && Programming && !Busy && Board.Barriers.Count != barriersAtLook)
            {
                cartridges.TakeStore();
            }
            barriersAtLook = Board.Barriers.Count;
            if(offset == SR2 && Busy)
            {
                Board.Time.Polled();
            }
            return offset == SR2 ? this[SR2].With(QW, Busy).With(BSY, Busy).With(WBNE, Cells.WordBegun) : this[offset];
        }

        protected override void Write(uint offset, uint value)
        {
            switch(offset)
            {
            case ACR:
                this[ACR] = value;
                WaitStatesChanged();
                break;
            case KEYR1 or KEYR2:
                var control = offset == KEYR1 ? CR1 : CR2;
                Require(this[control].Bit(LOCK) && value == nextKey, "a wrong key locks the bank until reset");
                nextKey = value == Key1 ? Key2 : Key1;
                this[control] = this[control].With(LOCK, value != Key2);
                break;
            case CR1:
                Require(!value.Bit(PG) && !value.Bit(START), "bank 1 holds the program, and changing it is not modelled");
                this[CR1] = value;
                break;
            case CCR1: break;
            case CR2: Control(value); break;
            case CCR2: this[SR2] &= ~value; break;
            default: Caution($"register 0x{offset:X} has nothing to do with saves, and no model"); break;
            }
        }

        private void Control(uint value)
        {
            if(this[CR2].Bit(LOCK))
            {
                Prefer(value == this[CR2], "set up while it is locked, which it ignores");
                return;
            }
            Require(!Busy && !Cells.WordBegun, "set up in the middle of an operation");
            Require(!value.Bit(BER) && !value.Bit(FW), "the whole bank was erased, or part of a word forced");
            if(value.Bit(PG))
            {
                Board.Barriers.Expect("setting the flash to program", thenIsb: false);
            }
            this[CR2] = value.With(START, false);
            if(value.Bit(START) && Require(value.Bit(SER), "started without a sector erase chosen") && StartWork(EraseTime))
            {
                var address = Bank2 + value.Field(12, 6) * FlashCells.SectorBytes;
                if(Board.Cartridges?.Holds(address) == true)
                {
                    cartridges.EraseSector(address);
                }
                else
                {
                    Cells.EraseSector(address);
                }
            }
        }

        private const uint ACR = 0, KEYR1 = 4, CR1 = 0x0C, CCR1 = 0x14, KEYR2 = 0x104, CR2 = 0x10C, SR2 = 0x110, CCR2 = 0x114;
        private const int LOCK = 0, PG = 1, SER = 2, BER = 3, FW = 4, START = 5;
        private const int BSY = 0, WBNE = 1, QW = 2, WRPERR = 17, DBECCERR = 26;
        private const uint Key1 = 0x45670123, Key2 = 0xCDEF89AB, Bank2 = 0x08100000, Errors = 1 << WRPERR | 1 << DBECCERR;
        private const long EraseTime = 3 * Units.Ms, LongestIdle = 100 * Units.Ms;

        private readonly Alarm idle;
        private readonly CartridgeCells cartridges;
        private ulong barriersAtLook;
        private bool refusesNext;
        private uint nextKey;
        private long busyUntil;
    }

    // The save area. Each word of 16 bytes has an error-correcting code, which a power cut can tear.
    public sealed class FlashCells : SaveArea
    {
        public const uint SectorBytes = 8192;
        public const long ProgramTime = 20 * Units.Us;

        public FlashCells(Board board, FlashController controller, Cache cache) : base(board, 0x081C0000)
        {
            (this.controller, this.cache) = (controller, cache);
            cache.Invalidated += address =>
            {
                if(address == null)
                {
                    Array.Fill(changedLines, false);
                }
                else if(address - Address < AreaBytes)
                {
                    changedLines[(address.Value - Address) / LineBytes] = false;
                }
            };
            board.ChipReset += () =>
            {
                gathered.Clear();
                Array.Fill(changedLines, false);
            };
        }

        public bool WordBegun => gathered.Count > 0;

        public void Tear(uint offset) => words[offset / WordBytes] = Word.Torn;

        public void EraseSector(uint address)
        {
            var offset = address - Address;
            if(Require(offset < AreaBytes, $"the sector at 0x{address:X8} is outside the save area"))
            {
                var state = Erase(offset, (int)SectorBytes) ? Word.Blank : Word.Torn;
                Array.Fill(words, state, (int)(offset / WordBytes), (int)(SectorBytes / WordBytes));
                Array.Fill(changedLines, true, (int)(offset / LineBytes), (int)(SectorBytes / LineBytes));
            }
        }

        protected override uint Load(uint offset, int size)
        {
            var word = offset / WordBytes;
            if(changedLines[offset / LineBytes] && cache.IsCachedForCore(Address + offset))
            {
                Caution("read through a cache that may hold what was there before");
            }
            // The cache fetches two words at a time.
            if(words[word] == Word.Torn || words[word ^ 1] == Word.Torn && cache.IsCachedForCore(Address + offset))
            {
                Require(cache.IgnoresBusFaults, "a torn word was read unguarded, which is a bus fault");
                cache.NoteIgnoredFault();
                controller.NoteDoubleError();
            }
            return base.Load(offset, size);
        }

        protected override void Store(uint offset, uint value, int size)
        {
            Require(controller.Programming, "written while it is locked, or not set to program");
            wordAt = WordBegun ? wordAt : offset;
            Require(size == 4 && wordAt % WordBytes == 0 && offset == wordAt + gathered.Count,
                "a word was not written as four 32-bit stores in order");
            gathered.AddRange(BitConverter.GetBytes(value));
            if(gathered.Count == WordBytes)
            {
                ProgramWord(gathered.ToArray());
                gathered.Clear();
            }
        }

        private void ProgramWord(byte[] bytes)
        {
            // An image that was loaded from a file has only its bytes to tell what is written.
            var blank = Bytes.Skip((int)wordAt).Take(bytes.Length).All(value => value == 0xFF);
            Require(blank && words[wordAt / WordBytes] == Word.Blank,
                $"the word at 0x{Address + wordAt:X8} was written twice, which ruins its code");
            if(controller.StartWork(ProgramTime))
            {
                words[wordAt / WordBytes] = Program(wordAt, bytes) ? Word.Written : Word.Torn;
                changedLines[wordAt / LineBytes] = true;
            }
        }

        private enum Word { Blank, Written, Torn }

        private const uint WordBytes = 16, LineBytes = 32;

        private readonly FlashController controller;
        private readonly Cache cache;
        private readonly Word[] words = new Word[AreaBytes / WordBytes];
        private readonly bool[] changedLines = new bool[AreaBytes / LineBytes];
        private readonly List<byte> gathered = new();
        private uint wordAt;
    }
}
