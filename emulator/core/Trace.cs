namespace Discade
{
    // Writes down what the processor does, a line for each event, with numbers in hexadecimal:
    //   B address count    a run of instructions has ended
    //   R or W address n   a read or write of n bytes
    //   E                  an exception is taken
    //   P nanoseconds      the time that was skipped in polling loops, at the end
    public sealed class Trace
    {
        // Only what happens while `counts` is written. Make it between two instructions.
        public Trace(Board board, string path, Func<bool> counts)
        {
            (this.board, this.counts) = (board, counts);
            file = new StreamWriter(path);
            board.Cpu.SetHookAtBlockEnd((address, count) => Write($"B {address:x} {count:x}"));
            board.Cpu.SetHookAtMemoryAccess((_, operation, address, _, width, _) =>
            {
                if(operation != MemoryOperation.InsnFetch)
                {
                    var reads = operation is MemoryOperation.MemoryRead or MemoryOperation.MemoryIORead;
                    Write($"{(reads ? 'R' : 'W')} {address:x} {width:x}");
                }
            });
        }

        public void Write(string line)
        {
            if(counts())
            {
                file.WriteLine(line);
            }
        }

        public void End(long pollingTime)
        {
            board.Cpu.SetHookAtBlockEnd(null);
            board.Cpu.SetHookAtMemoryAccess(null);
            file.WriteLine($"P {pollingTime:x}");
            file.Dispose();
        }

        private readonly Board board;
        private readonly Func<bool> counts;
        private readonly StreamWriter file;
    }
}
