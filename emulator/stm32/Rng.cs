namespace Discade
{
    // The random number generator. Its numbers follow from the run's seed.
    public sealed class Rng : Block
    {
        public Rng(Board board, uint address, Func<bool> clockOn, Func<double> kernelHz, bool conditioned)
            : base(board, "RNG", address, clockOn)
        {
            (this.kernelHz, this.conditioned) = (kernelHz, conditioned);
            board.Parts["rng seed-error"] = _ => (seedError, this[SR]) = (true, 1u << SEIS);
        }

        protected override uint Read(uint offset) => offset switch
        {
            SR => this[SR] & 1u << SEIS | (seedError ? SECS : Enabled ? DRDY : 0),
            DR when Require(Enabled, "read while it is disabled") =>
                (uint)Board.Noise.Next() << 16 ^ (uint)Board.Noise.Next(),
            _ => this[offset],
        };

        protected override void Write(uint offset, uint value)
        {
            // An H7 leaves a seed error when its conditioning is reset; an F4, when it is switched off.
            var restart = conditioned ? CONDRST : RNGEN;
            if(offset == CR && this[CR].Bit(restart) && !value.Bit(restart) && !this[SR].Bit(SEIS))
            {
                seedError = false;
            }
            this[offset] = value;
            if(Enabled)
            {
                Require(kernelHz() > 0, "it has no clock to make numbers with");
                Board.PreferRange("the RNG's clock", kernelHz(), 12 * Units.MHz, 48 * Units.MHz);
            }
        }

        private bool Enabled => this[CR].Bit(RNGEN);

        private const uint CR = 0, SR = 4, DR = 8, DRDY = 1, SECS = 4;
        private const int RNGEN = 2, CONDRST = 30, SEIS = 6;

        private readonly Func<double> kernelHz;
        private readonly bool conditioned;
        private bool seedError;
    }
}
