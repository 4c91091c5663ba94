namespace Discade
{
    // The random number generator. Its numbers follow from the run's seed.
    public sealed class Rng : Block
    {
        public Rng(Board board, uint address, Func<bool> clockOn, Func<double> kernelHz)
            : base(board, "RNG", address, clockOn) => this.kernelHz = kernelHz;

        protected override uint Read(uint offset) => offset switch
        {
            SR => Enabled ? DRDY : 0,
            DR when Require(Enabled, "read while it is disabled") =>
                (uint)Board.Noise.Next() << 16 ^ (uint)Board.Noise.Next(),
            _ => this[offset],
        };

        protected override void Write(uint offset, uint value)
        {
            this[offset] = value;
            if(Enabled)
            {
                Board.RequireRange("the RNG's clock", kernelHz(), 12 * Units.MHz, 48 * Units.MHz);
            }
        }

        private bool Enabled => this[CR].Bit(RNGEN);

        private const uint CR = 0, SR = 4, DR = 8, DRDY = 1;
        private const int RNGEN = 2;

        private readonly Func<double> kernelHz;
    }
}
