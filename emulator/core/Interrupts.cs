namespace Discade
{
    // The lines from the peripherals to the interrupt controller.
    public sealed class Interrupts
    {
        public Interrupts(Board board)
        {
            this.board = board;
            // The hook's own argument is the same for every interrupt.
            board.Cpu.AddHookAtInterruptEnd(_ => Returning((int)board.Cpu.XProgramStatusRegister.Field(8, 0) - FirstLine));
        }

        public void Set(int line, bool level)
        {
            if(levels[line] != level)
            {
                (levels[line], entries[line]) = (level, 0);
                board.Nvic.OnGPIO(line, level);
                if(level && !wasEnabled[line] && board.Firmware.IsOurs && !(wasEnabled[line] = IsEnabled(line)))
                {
                    board.Violation($"a peripheral asks for interrupt {line}, which the NVIC has not enabled");
                }
            }
        }

        // Call once a millisecond. A core that spins like this is also very slow to emulate.
        public void Look()
        {
            maskedMs = board.Firmware.IsOurs && board.Cpu.PRIMASK.RawValue != 0 ? maskedMs + 1 : 0;
            if(maskedMs == LongestMaskedMs)
            {
                board.Violation($"interrupts have been masked for {LongestMaskedMs} ms, so time stands still");
            }
        }

        public void Reset()
        {
            maskedMs = 0;
            Array.Clear(levels, 0, Lines);
            Array.Clear(wasEnabled, 0, Lines);
        }

        // Our handlers count on this order: any may wait for the time, and PendSV's for any other.
        public void CheckPriorities()
        {
            uint Priority(long at) => board.Nvic.ReadDoubleWord(at & ~3) >> 8 * (int)(at & 3) & 0xFF;
            var (sysTick, pendSv) = (Priority(SHPR3 + 3), Priority(SHPR3 + 2));
            foreach(var line in Enumerable.Range(0, Lines).Where(IsEnabled))
            {
                if(Priority(IPR + line) <= sysTick || Priority(IPR + line) >= pendSv)
                {
                    board.Violation($"interrupt {line} is not less urgent than SysTick and more urgent than PendSV");
                }
            }
        }

        private bool IsEnabled(int line) => board.Nvic.ReadDoubleWord(ISER + line / 32 * 4).Bit(line % 32);

        private void Returning(int line)
        {
            maskedMs = 0;
            if(line >= 0 && levels[line] && ++entries[line] == StormEntries)
            {
                board.Violation($"interrupt {line} never clears: {HandlerOf(line) ?? "its handler"} " +
                    $"ran {StormEntries} times, and the request was never withdrawn");
            }
        }

        // Our vectors all lead to one entry, which has a table of its own that begins with PendSV.
        private string HandlerOf(int line) => board.Firmware.FunctionAt(board.Machine.SystemBus.ReadDoubleWord(
            (board.Firmware.Find("handlers_start") - 4 * PendSv ?? (uint)board.Cpu.VectorTableOffset) +
            4 * (uint)(FirstLine + line)));

        private const int FirstLine = 16, Lines = 240, StormEntries = 2000, LongestMaskedMs = 20;
        private const uint PendSv = 14;
        private const long ISER = 0x100, IPR = 0x400, SHPR3 = 0xD20;

        private readonly Board board;
        private readonly bool[] levels = new bool[Lines], wasEnabled = new bool[Lines];
        private readonly int[] entries = new int[Lines];
        private int maskedMs;
    }
}
