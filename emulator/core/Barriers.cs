namespace Discade
{
    // Counts the barriers that the processor runs. Renode finishes each store at once, so a model
    // notes the count at a store, and asks later whether anything has made sure of it.
    public sealed class Barriers
    {
        public Barriers(Processor cpu)
        {
            this.cpu = cpu;
            cpu.InstallOpcodeCounterPattern(Name, "1111001110111111");
            cpu.EnableOpcodesCounting = true;
        }

        // DSB, DMB and ISB alike: Renode matches only the first half of a Thumb instruction.
        public ulong Count => cpu.GetOpcodeCounter(Name);

        private const string Name = "barrier";

        private readonly Processor cpu;
    }
}
