namespace Discade.F4
{
    // The core's regulator, whose voltage scale and over-drive limit the clock, and the detector
    // that watches the supply.
    public sealed class Power : Block
    {
        // `threeScales` is true of the F429's regulator, and false of the F407's.
        public Power(Board board, Clocks clocks, bool threeScales)
            : base(board, "PWR", 0x40007000, clocks.Gate(Clocks.APB1, 28))
        {
            (this.clocks, this.threeScales, HasOverdrive) = (clocks, threeScales, threeScales);
            Supply = new Supply(board);
        }

        public Supply Supply { get; }
        public bool HasOverdrive { get; set; }

        public double FastestHz => Units.MHz * (!threeScales ? (this[CR].Bit(14) ? 168 : 144) :
            this[CR].Field(15, 14) switch
            {
                3 => Ready(ODSWEN) ? 180 : 168,
                2 => Ready(ODSWEN) ? 168 : 144,
                _ => 120,
            });

        protected override void OnReset() => (this[CR], supplyLow) = (threeScales ? 0xC000u : 0x4000u, true);

        protected override uint Read(uint offset)
        {
            if(offset != CSR)
            {
                return this[offset];
            }
            Board.Time.Polled();
            Detect();
            return (1u << VOSRDY).With(ODEN, Ready(ODEN)).With(ODSWEN, Ready(ODSWEN))
                .With(PVDO, this[CR].Bit(PVDE) && supplyLow);
        }

        protected override void Write(uint offset, uint value)
        {
            if(offset == CR && threeScales)
            {
                Prefer(!clocks.PllOn || value.Field(15, 14) == this[CR].Field(15, 14),
                    "the voltage scale was changed while the PLL runs");
                Require(!value.Bit(ODSWEN) || Ready(ODEN), "switched to over-drive before it is ready");
                foreach(var bit in new[] { ODEN, ODSWEN }.Where(bit => (value & ~this[CR]).Bit(bit)))
                {
                    readyAt[bit - ODEN] = Now + OverdriveTime;
                }
            }
            this[offset] = value;
            Detect();
            clocks.CheckLimits();
        }

        private bool Ready(int bit) => HasOverdrive && this[CR].Bit(bit) && Now >= readyAt[bit - ODEN];

        private void Detect() => supplyLow = !this[CR].Bit(PVDE) ||
            Supply.Volts < (supplyLow ? RisingVolts : FallingVolts)[this[CR].Field(7, 5)];

        private const uint CR = 0, CSR = 4;
        private const int PVDO = 2, PVDE = 4, VOSRDY = 14, ODEN = 16, ODSWEN = 17;
        private const long OverdriveTime = 100 * Units.Us;

        // For each level of PLS, the worst of the data sheet both ways: late to trip, and late to recover.
        private static readonly double[] FallingVolts = { 1.98, 2.13, 2.29, 2.44, 2.59, 2.75, 2.85, 2.95 };
        private static readonly double[] RisingVolts = { 2.19, 2.37, 2.51, 2.65, 2.82, 2.99, 3.10, 3.21 };

        private readonly Clocks clocks;
        private readonly bool threeScales;
        private readonly long[] readyAt = new long[2];
        private bool supplyLow;
    }
}
