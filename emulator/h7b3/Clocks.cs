namespace Discade.H7
{
    // The RCC. Every rate is worked out from the registers as they were written.
    public sealed class Clocks : Block
    {
        public const uint AHB3ENR = 0x134, AHB1ENR = 0x138, AHB2ENR = 0x13C, AHB4ENR = 0x140,
            APB3ENR = 0x144, APB2ENR = 0x150, APB4ENR = 0x154;

        public Clocks(Board board, Power power, FlashController flash) : base(board, "RCC", 0x58024400)
        {
            (this.power, this.flash) = (power, flash);
            power.Changed += CheckLimits;
            flash.WaitStatesChanged += CheckLimits;
        }

        public bool HasCrystal { get; set; } = true;

        public event Action SdmmcReset;

        public Func<bool> Enable(uint register, int bit) => () => this[register].Bit(bit);

        public double CoreHz => SystemHz / AhbDivider(this[CDCFGR1].Field(11, 8));
        public double PixelHz() => PllHz(3, R);
        public double SdmmcHz() => this[CDCCIPR].Bit(16) ? PllHz(2, R) : PllHz(1, Q);
        public double RngHz() => this[CDCCIP2R].Field(9, 8) == 0 && Runs(HSI48ON) ? 48 * Units.MHz : 0;
        public double UsartHz() => this[CDCCIP2R].Field(5, 3) switch { 0 => Apb2Hz, 3 => HsiHz, _ => 0 };
        public double I2cHz() => this[SRDCCIPR].Field(9, 8) switch { 0 => Apb4Hz, 2 => HsiHz, _ => 0 };
        public double I2sHz() => this[SRDCCIPR].Field(30, 28) switch { 0 => Apb4Hz, 1 => PllHz(2, Q), _ => 0 };
        public double SaiHz() => this[CDCCIP1R].Field(2, 0) switch { 0 => PllHz(1, Q), 1 => PllHz(2, P), _ => 0 };

        protected override void OnReset()
        {
            this[CR] = 0x25;
            this[PLLCKSELR] = 0x02020200;
            this[PLLCFGR] = 0x01FF0000;
            this[PLL1DIVR] = this[PLL1DIVR + 8] = this[PLL1DIVR + 16] = 0x01010280;
            resetFlags = Board.LastReset switch
            {
                ResetCause.PowerOn => 0x00E80000,
                ResetCause.Watchdog => resetFlags | 0x04400000,
                _ => resetFlags | 0x01400000,
            };
            Board.SetCoreClock(HsiHz);
        }

        protected override uint Read(uint offset)
        {
            if(offset == CR)
            {
                Board.Time.Polled();
                // Each ready flag follows its switch.
                return Switches.Aggregate(this[CR], (value, on) => value.With(on + 1, Runs(on)));
            }
            return offset switch
            {
                CFGR => this[CFGR] & ~0x38u | this[CFGR].Field(2, 0) << 3,
                RSR => this[RSR] | resetFlags,
                _ => this[offset],
            };
        }

        protected override void Write(uint offset, uint value)
        {
            var before = this[offset];
            this[offset] = offset == RSR ? value & 1u << RMVF : value;
            if(offset == CR)
            {
                StartOscillators(value & ~before);
            }
            else if(offset == RSR && value.Bit(RMVF))
            {
                resetFlags = 0;
            }
            else if(offset == AHB3RSTR && value.Bit(SDMMC1RST))
            {
                SdmmcReset();
            }
            else if(offset is >= PLLCKSELR and < CDCCIPR)
            {
                var divided = offset >= PLL1DIVR ? new[] { (int)(offset - PLL1DIVR) / 8 + 1 } : Plls;
                Require(value == before || !divided.Any(pll => this[CR].Bit(PllOn(pll))),
                    "a PLL was set up while it was on");
            }
            if(offset <= SRDCFGR)
            {
                CheckLimits();
                Board.SetCoreClock(CoreHz);
            }
        }

        private static int PllOn(int pll) => 22 + 2 * pll;
        private static double AhbDivider(uint code) => code < 8 ? 1 : 1 << (int)(code < 12 ? code - 7 : code - 6);
        private static double ApbDivider(uint code) => code < 4 ? 1 : 1 << (int)(code - 3);

        private double HseHz => Runs(HSEON) ? 24 * Units.MHz : 0;
        private double SystemHz => this[CFGR].Field(2, 0) switch { 0 => HsiHz, 2 => HseHz, 3 => PllHz(1, P), _ => 0 };
        private double AhbHz => CoreHz / AhbDivider(this[CDCFGR1].Field(3, 0));
        private double Apb1Hz => AhbHz / ApbDivider(this[CDCFGR2].Field(6, 4));
        private double Apb2Hz => AhbHz / ApbDivider(this[CDCFGR2].Field(10, 8));
        private double Apb3Hz => AhbHz / ApbDivider(this[CDCFGR1].Field(6, 4));
        private double Apb4Hz => AhbHz / ApbDivider(this[SRDCFGR].Field(6, 4));

        private bool Runs(int on) => this[CR].Bit(on) && Now >= readyAt[on] && (on != HSEON || HasCrystal);

        private uint Dividers(int pll) => this[PLL1DIVR + 8 * (uint)(pll - 1)];

        private double ReferenceHz(int pll) =>
            (this[PLLCKSELR].Field(1, 0) switch { 0 => HsiHz, 2 => HseHz, _ => 0 }) /
            this[PLLCKSELR].Field(8 * pll + 1, 8 * pll - 4);

        private double VcoHz(int pll) => ReferenceHz(pll) * (Dividers(pll).Field(8, 0) + 1);

        private double PllHz(int pll, int output)
        {
            var low = output switch { P => 9, Q => 16, _ => 24 };
            var enabled = Runs(PllOn(pll)) && this[PLLCFGR].Bit(13 + 3 * pll + output);
            return enabled ? VcoHz(pll) / (Dividers(pll).Field(low + 6, low) + 1) : 0;
        }

        private void StartOscillators(uint switchedOn)
        {
            Require(!this[CR].Bit(HSEBYP), "the crystal is bypassed");
            foreach(var on in Switches.Where(on => switchedOn.Bit(on)))
            {
                readyAt[on] = Now + (on == HSEON ? CrystalStartTime : LockTime);
            }
            foreach(var pll in Plls.Where(pll => switchedOn.Bit(PllOn(pll))))
            {
                var medium = this[PLLCFGR].Bit(4 * pll - 3);
                var range = this[PLLCFGR].Field(4 * pll - 1, 4 * pll - 2);
                var lowest = (1 << (int)range) * Units.MHz;
                Board.RequireRange($"PLL{pll}'s input", ReferenceHz(pll), lowest, 2 * lowest);
                Require(medium == (range == 0), $"PLL{pll}'s VCO does not suit its input");
                Board.RequireRange($"PLL{pll}'s VCO", VcoHz(pll), (medium ? 150 : 128) * Units.MHz,
                    (medium ? 420 : 560) * Units.MHz);
                Require(pll != 1 || Dividers(pll).Bit(9), "PLL1's P is odd");
            }
        }

        private void CheckLimits()
        {
            Require(CoreHz > 0, "the core was given a clock that does not run");
            Board.RequireRange("at this voltage, the core's clock", CoreHz, 0, CoreLimitMHz[power.Level] * Units.MHz);
            Require(AhbHz <= (flash.WaitStates + 1) * MHzPerWaitState[power.Level] * Units.MHz,
                $"{flash.WaitStates} flash wait states are too few for {AhbHz:N0} Hz");
            foreach(var hz in new[] { Apb1Hz, Apb2Hz, Apb3Hz, Apb4Hz })
            {
                Board.RequireRange("a peripheral bus's clock", hz, 0, 140 * Units.MHz);
            }
        }

        private const uint CR = 0, CFGR = 0x10, CDCFGR1 = 0x18, CDCFGR2 = 0x1C, SRDCFGR = 0x20,
            PLLCKSELR = 0x28, PLLCFGR = 0x2C, PLL1DIVR = 0x30, CDCCIPR = 0x4C, CDCCIP1R = 0x50,
            CDCCIP2R = 0x54, SRDCCIPR = 0x58, AHB3RSTR = 0x7C, RSR = 0x130;
        private const int HSI48ON = 12, HSEON = 16, HSEBYP = 18, RMVF = 16, SDMMC1RST = 16;
        private const int P = 0, Q = 1, R = 2;
        private const double HsiHz = 64 * Units.MHz;
        private const long CrystalStartTime = 2 * Units.Ms, LockTime = 100 * Units.Us;

        private static readonly int[] Plls = { 1, 2, 3 };
        private static readonly int[] Switches = { HSI48ON, HSEON, PllOn(1), PllOn(2), PllOn(3) };
        private static readonly int[] CoreLimitMHz = { 88, 160, 225, 280 }, MHzPerWaitState = { 22, 34, 38, 42 };

        private readonly Power power;
        private readonly FlashController flash;
        private readonly long[] readyAt = new long[32];
        private uint resetFlags;
    }
}
