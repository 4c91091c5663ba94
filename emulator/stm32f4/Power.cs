namespace Discade.F4
{
    // The core's regulator: its voltage scale, and on the F429 its over-drive, limit the clock.
    public sealed class Power : Block
    {
        public Power(Board board, Clocks clocks, bool hasOverdrive)
            : base(board, "PWR", 0x40007000, clocks.Gate(Clocks.APB1, 28))
        {
            this.clocks = clocks;
            this.hasOverdrive = hasOverdrive;
        }

        public double FastestHz => Units.MHz * (!hasOverdrive ? (this[CR].Bit(14) ? 168 : 144) :
            this[CR].Field(15, 14) switch
            {
                3 => this[CR].Bit(ODSWEN) ? 180 : 168,
                2 => this[CR].Bit(ODSWEN) ? 168 : 144,
                _ => 120,
            });

        protected override void OnReset() => this[CR] = hasOverdrive ? 0xC000u : 0x4000u;

        protected override uint Read(uint offset) => offset != CSR ? this[offset] :
            this[CR] & (1u << ODEN | 1u << ODSWEN) | 1u << VOSRDY;

        protected override void Write(uint offset, uint value)
        {
            if(offset == CR && hasOverdrive)
            {
                Require(!clocks.PllOn || value.Field(15, 14) == this[CR].Field(15, 14),
                    "the voltage scale was changed while the PLL runs");
                Require(!value.Bit(ODSWEN) || this[CR].Bit(ODEN),
                    "switched to over-drive before it is ready");
            }
            this[offset] = value;
            clocks.CheckLimits();
        }

        private const uint CR = 0, CSR = 4;
        private const int VOSRDY = 14, ODEN = 16, ODSWEN = 17;

        private readonly Clocks clocks;
        private readonly bool hasOverdrive;
    }
}
