namespace Discade.H7
{
    using Antmicro.Renode.Logging.Profiling;

    // DTCM keeps an error-correcting code for each word. A store of less than a word waits for the
    // rest of it until the next such store to another word of the same bank, and a reset loses it.
    // Following every store is slow, so this does it only from a fault until the reset after it.
    public sealed class Dtcm
    {
        public Dtcm(Board board, Memory ram)
        {
            (this.board, this.ram) = (board, ram);
            board.Loaded += () =>
            {
                foreach(var handler in Faults.Select(fault => board.Code.ReadWord(board.Code.Address + 4 * fault)).Distinct())
                {
                    board.Cpu.AddHook(handler & ~Processor.Thumb, (_, _) => FollowStores());
                }
            };
            board.ChipReset += LoseWaitingStores;
        }

        private void FollowStores()
        {
            if(cells == null)
            {
                cells = ram.Read(ram.Address, (int)ram.Size);
                board.Cpu.SetHookAtMemoryAccess(Accessed);
                // Code that Renode has already translated would not call the hook.
                board.Cpu.ClearTranslationCache();
            }
        }

        private void Accessed(ulong pc, MemoryOperation operation, ulong address, ulong physical, uint bytes, ulong value)
        {
            if(operation != MemoryOperation.MemoryWrite || !ram.Holds((uint)address, 1))
            {
                return;
            }
            var word = (uint)address & ~3u;
            var bank = word / 4 % Banks;
            if(bytes < 4 && waiting[bank] != word)
            {
                Keep(waiting[bank]);
                waiting[bank] = word;
            }
            else if(bytes >= 4)
            {
                BitConverter.GetBytes((uint)value).CopyTo(cells, word - ram.Address);
                waiting[bank] = waiting[bank] == word ? null : waiting[bank];
            }
        }

        private void Keep(uint? word)
        {
            if(word is uint address)
            {
                ram.Read(address, 4).CopyTo(cells, address - ram.Address);
            }
        }

        private void LoseWaitingStores()
        {
            if(cells == null)
            {
                return;
            }
            board.Cpu.SetHookAtMemoryAccess(null);
            foreach(var word in waiting.OfType<uint>())
            {
                ram.Write(word, BitConverter.GetBytes(BitConverter.ToUInt32(cells, (int)(word - ram.Address))));
            }
            Array.Clear(waiting, 0, Banks);
            cells = null;
        }

        private const int Banks = 2;

        // The vectors of HardFault, MemManage, BusFault and UsageFault.
        private static readonly uint[] Faults = { 3, 4, 5, 6 };

        private readonly Board board;
        private readonly Memory ram;
        private readonly uint?[] waiting = new uint?[Banks];
        private byte[] cells;
    }
}
