namespace Discade
{
    // Renode finishes each store at once and fetches nothing ahead, so a missing barrier would do no
    // harm there. This follows the barriers that the processor runs, and holds our firmware to Arm's
    // guide to them (application note 321).
    public sealed class Barriers
    {
        public Barriers(Board board)
        {
            this.board = board;
            overdue = new Alarm(board, Settle);
            // Taking an exception does the work of both barriers.
            board.Cpu.AddHookAtInterruptBegin(_ => owed = None);
            board.Cpu.Slept += CheckSleep;
            board.ChipReset += () => owed = None;
        }

        // DSB, DMB and ISB alike. A model notes it at a store, and sees later whether it has grown.
        public ulong Count { get; private set; }

        public void Follow(Firmware firmware)
        {
            foreach(var kind in new[] { DSB, DMB, ISB })
            {
                foreach(var site in firmware.Sites(_ => kind))
                {
                    board.Cpu.Divert(site, () => Run(kind, site));
                }
            }
        }

        // Call at a store that takes effect only after a DSB and, if `thenIsb`, an ISB. They must come
        // before the next access to a peripheral, and soon.
        public void Expect(string store, bool thenIsb)
        {
            if(board.Firmware.IsOurs)
            {
                (owed, isbFollows, owedFor) = (DSB, thenIsb || isbFollows && owed != None, store);
                board.Time.Sync();
                overdue.After(2 * Units.Us);
            }
        }

        public void Settle()
        {
            if(owed != None)
            {
                board.Violation($"{owedFor} is not followed by {(owed == DSB ? "a DSB" : "an ISB")}");
            }
        }

        // Call as a DMA is told to use memory that the processor may just have written.
        public void ExpectRecent(string who)
        {
            if(board.Firmware.IsOurs && board.Cpu.ExecutedInstructions - drainedAt > RecentInstructions)
            {
                board.Violation($"{who} starts with no barrier before it, so stores to its memory may be under way");
            }
        }

        private uint Run(uint kind, uint site)
        {
            Count++;
            drainedAt = kind == ISB ? drainedAt : board.Cpu.ExecutedInstructions;
            owed = kind != owed ? owed : kind == DSB && isbFollows ? ISB : None;
            return site + Bytes;
        }

        private void CheckSleep()
        {
            var after = (uint)board.Cpu.PC.RawValue;
            if(!board.Firmware.IsOurs || !board.Code.Holds(after, Near) || !sleeps.Add(after) || IsEndless(after))
            {
                return;
            }
            if(board.Code.ReadWord(after - WfiBytes - Bytes) != DSB)
            {
                board.Violation("WFI does not follow a DSB, so the core may sleep with a store under way");
            }
            if(Enumerable.Range(0, Near / 2).All(i => board.Code.ReadWord(after + 2 * (uint)i) != ISB))
            {
                board.Violation("WFI is not followed by an ISB: with a probe, what was fetched before it may be wrong");
            }
        }

        // A loop of nothing but WFI, which the compiler may have doubled, waits for a reset.
        private bool IsEndless(uint after) => (ushort)board.Code.ReadWord(after) is WFI or BackOne or BackTwo;

        private const ushort WFI = 0xBF30, BackOne = 0xE7FD, BackTwo = 0xE7FC;
        private const uint None = 0, DSB = 0x8F4FF3BF, DMB = 0x8F5FF3BF, ISB = 0x8F6FF3BF, Bytes = 4, WfiBytes = 2;
        private const int RecentInstructions = 120, Near = 16;

        private readonly Board board;
        private readonly Alarm overdue;
        private readonly HashSet<uint> sleeps = new();
        private uint owed;
        private bool isbFollows;
        private string owedFor;
        private ulong drainedAt;
    }
}
