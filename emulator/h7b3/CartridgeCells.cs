namespace Discade.H7
{
    // Bank 2 under the saves. The processor has it as plain memory, but for the pages that hold a
    // torn word: reads of those come here.
    public sealed class CartridgeCells : Region
    {
        public CartridgeCells(Board board, FlashController controller, Cache cache)
            : base(board, "flash", Start, AreaBytes)
        {
            (this.controller, this.cache) = (controller, cache);
            board.Loaded += () =>
            {
                if(board.Firmware.IsOurs)
                {
                    var memory = new Memory("flash", Start, AreaBytes, Marshal.AllocHGlobal((int)AreaBytes));
                    board.Offer(memory);
                    board.Cartridges = new FreeFlash(board, memory, Start, AreaBytes);
                }
            };
            cache.Invalidated += address =>
            {
                if(address is uint line)
                {
                    changedLines.Remove(line / LineBytes);
                }
                else
                {
                    changedLines.Clear();
                }
            };
            cache.InstructionsInvalidated += () => holdsOldCode = false;
            board.ChipReset += () =>
            {
                changedLines.Clear();
                holdsOldCode = false;
            };
        }

        public void CheckTidied()
        {
            Prefer(changedLines.Count == 0, "the data cache may still hold what was there before a change");
            Prefer(!holdsOldCode, "the instruction cache may still hold code that has been changed");
        }

        // Call where a store may have been made.
        public void TakeStore()
        {
            if(Board.Cartridges?.FindStore(WordBytes) is (uint offset, byte[] word))
            {
                ProgramWord(offset, word);
            }
        }

        public void EraseSector(uint address)
        {
            var offset = address - Start;
            var erased = Board.Cartridges.Erase(offset, (int)FlashCells.SectorBytes);
            Changed(offset, FlashCells.SectorBytes, isTorn: !erased);
        }

        protected override uint Load(uint offset, int size)
        {
            // The cache fetches two words at a time.
            var word = offset / WordBytes;
            if(torn.Contains(word) || torn.Contains(word ^ 1) && cache.IsCachedForCore(Start + offset))
            {
                Require(cache.IgnoresBusFaults, "a torn word was read unguarded, which is a bus fault");
                cache.NoteIgnoredFault();
                controller.NoteDoubleError();
            }
            var value = 0u;
            for(var i = size - 1; i >= 0; i--)
            {
                value = value << 8 | (Board.Cartridges?.Bytes[offset + i] ?? 0xFF);
            }
            return value;
        }

        protected override void Store(uint offset, uint value, int size)
        {
            if(Require(controller.Programming && Board.Cartridges != null, "written while it is locked, or not set to program"))
            {
                Board.MemoryAt(Start, AreaBytes).Write(Start + offset, BitConverter.GetBytes(value)[..size]);
            }
        }

        private void ProgramWord(uint offset, byte[] word)
        {
            var cells = Board.Cartridges;
            Require(cells.Bytes[(int)offset..((int)offset + WordBytes)].All(value => value == 0xFF) && !torn.Contains(offset / WordBytes),
                $"the word at 0x{Start + offset:X8} was written twice, which ruins its code");
            if(controller.StartWork(FlashCells.ProgramTime, hasBarrier: true))
            {
                Changed(offset, WordBytes, isTorn: !cells.Program(offset, word));
            }
            cells.Undo(offset, WordBytes);
        }

        private void Changed(uint offset, uint size, bool isTorn)
        {
            holdsOldCode = true;
            for(var at = offset; at < offset + size; at += WordBytes)
            {
                changedLines.Add((Start + at) / LineBytes);
                _ = isTorn ? torn.Add(at / WordBytes) : torn.Remove(at / WordBytes);
            }
            for(var page = offset - offset % PageBytes; page < offset + size; page += PageBytes)
            {
                if(isTorn && watchedPages.Add(page))
                {
                    Board.Cpu.SetPageAccessViaIo(Start + page);
                }
                else if(!isTorn && size >= PageBytes && watchedPages.Remove(page))
                {
                    Board.Cpu.ClearPageAccessViaIo(Start + page);
                }
            }
        }

        private const uint Start = 0x08100000, AreaBytes = 768 * 1024, LineBytes = 32, PageBytes = 1024;
        private const int WordBytes = 16;

        private readonly FlashController controller;
        private readonly Cache cache;
        private readonly HashSet<uint> torn = new(), changedLines = new(), watchedPages = new();
        private bool holdsOldCode;
    }
}
