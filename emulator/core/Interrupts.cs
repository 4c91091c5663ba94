namespace Discade
{
    // The lines from the peripherals to the interrupt controller.
    public sealed class Interrupts
    {
        public Interrupts(Board board)
        {
            this.board = board;
            board.Cpu.AddHookAtInterruptBegin(exception => Entered((int)exception - FirstLine));
        }

        public void Set(int line, bool level)
        {
            if(levels[line] != level)
            {
                (levels[line], entries[line]) = (level, 0);
                board.Nvic.OnGPIO(line, level);
            }
        }

        public void Reset() => Array.Clear(levels, 0, levels.Length);

        private void Entered(int line)
        {
            if(line >= 0 && levels[line] && ++entries[line] == StormEntries)
            {
                board.Violation($"interrupt {line} never clears: {HandlerOf(line) ?? "its handler"} " +
                    $"ran {StormEntries} times, and the request was never withdrawn");
            }
        }

        private string HandlerOf(int line) => board.Firmware.FunctionAt(
            board.Machine.SystemBus.ReadDoubleWord(board.Cpu.VectorTableOffset + 4 * (ulong)(FirstLine + line)));

        private const int FirstLine = 16, Lines = 256, StormEntries = 2000;

        private readonly Board board;
        private readonly bool[] levels = new bool[Lines];
        private readonly int[] entries = new int[Lines];
    }
}
