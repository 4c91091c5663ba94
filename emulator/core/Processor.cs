namespace Discade
{
    // Renode's Cortex-M. Whenever Renode's own stops early it hands over to another thread, and at a
    // breakpoint it translates all its code again. This one does neither, which is many times faster.
    public sealed class Processor : CortexM
    {
        public Processor(string core, Machine machine, NVIC nvic, uint mpuRegions)
            : base(core, machine, nvic, numberOfMPURegions: mpuRegions)
        {
        }

        // Raised just after a WFI.
        public event Action Slept;

        public bool IsAsleep { get; private set; }

        // Ends this run of instructions, so that the next heeds a new alarm or a skip in time.
        public void Yield()
        {
            yielded = true;
            RequestReturn();
        }

        // No more instructions run until Thaw.
        public void Freeze()
        {
            frozen = true;
            Yield();
        }

        public void Thaw() => frozen = false;

        // In place of the instruction at `address`, calls `divert` and goes where that says.
        public void Divert(uint address, Func<uint> divert)
        {
            diversions.Add(address, divert);
            AddHook(address, (_, _) => { });
        }

        public override ExecutionResult ExecuteInstructions(ulong count, out ulong executed)
        {
            if(frozen)
            {
                executed = 0;
                return ExecutionResult.WaitingForInterrupt;
            }
            IsAsleep = false;
            var result = base.ExecuteInstructions(count, out executed);
            IsAsleep = result == ExecutionResult.WaitingForInterrupt;
            var ours = yielded && result == ExecutionResult.Interrupted;
            yielded = false;
            if(result == ExecutionResult.StoppedAtBreakpoint &&
                diversions.TryGetValue((uint)PC.RawValue, out var divert))
            {
                PC = divert() | Thumb;
                return ExecutionResult.Ok;
            }
            // Renode would sleep through an interrupt that falls due on the WFI itself, so it looks again.
            var dozing = result == ExecutionResult.WaitingForInterrupt && executed > 0;
            if(dozing)
            {
                Slept?.Invoke();
            }
            return ours || dozing ? ExecutionResult.Ok : result;
        }

        public const uint Thumb = 1;

        private readonly Dictionary<uint, Func<uint>> diversions = new();
        private bool yielded, frozen;
    }
}
