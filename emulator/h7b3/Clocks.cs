namespace Discade.H7
{
    // The RCC. Every rate is worked out from the registers as they were written.
    public sealed class Clocks : Block
    {
        public const uint AHB3ENR = 0x134, AHB1ENR = 0x138, AHB2ENR = 0x13C, AHB4ENR = 0x140,
            APB3ENR = 0x144, APB1LENR = 0x148, APB2ENR = 0x150, APB4ENR = 0x154;

        public Clocks(Board board, Power power, FlashController flash) : base(board, "RCC", 0x58024400)
        {
            (this.power, this.flash) = (power, flash);
            power.Changed += CheckLimits;
            flash.WaitStatesChanged += CheckLimits;
        }

        public bool HasCrystal { get; set; } = true;

        public bool IgnoresCrystal => Runs(HSEON) && this[PLLCKSELR].Field(1, 0) != 2;

        // False while the flags that tell the cause of a reset are held clear.
        public bool RecordsResets => !this[RSR].Bit(RMVF);

        public Func<bool> Enable(uint register, int bit) => () =>
        {
            Prefer(arriving.Register != register || !arriving.Bits.Bit(bit) || Now >= arriving.At,
                "a block is used at once after its clock was turned on, before the clock has arrived");
            return this[register].Bit(bit);
        };

        // Makes a block with the clock that this enable bit gives, and resets it by the matching bit.
        public T Add<T>(uint register, int bit, Func<Func<bool>, T> make) where T : Block
        {
            var clockOn = Enable(register, bit);
            var block = make(() =>
            {
                Require(!this[register - ResetsBelowEnables].Bit(bit), "a block is used while it is held in reset");
                Prefer(Now >= releasedAt || released != (register, bit), "a block is used before the end of its reset has reached it");
                return clockOn();
            });
            resettable.Add((register, bit, block));
            return block;
        }

        public double CoreHz => SystemHz / AhbDivider(this[CDCFGR1].Field(11, 8));
        public double AhbHz => CoreHz / AhbDivider(this[CDCFGR1].Field(3, 0));
        public double TraceHz => this[CFGR].Field(2, 0) == FromPll ? PllHz(1, R) : SystemHz;
        public double PixelHz() => PllHz(3, R);
        public double SdmmcHz() => this[CDCCIPR].Bit(16) ? PllHz(2, R) : PllHz(1, Q);
        public double RngHz() => this[CDCCIP2R].Field(9, 8) switch { 0 when Runs(HSI48ON) => 48 * Units.MHz, 1 => PllHz(1, Q), _ => 0 };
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
            (releasedAt, arriving) = (0, default);
            if(offset == CR)
            {
                Board.Time.Polled();
                // Each ready flag follows its switch.
                return Switches.Aggregate(this[CR].With(HSIRDY, this[CR].Bit(HSION)) | AlwaysReady, (value, on) => value.With(on + 1, Runs(on)));
            }
            return offset switch
            {
                CFGR => this[CFGR] & ~0x38u | this[CFGR].Field(2, 0) << 3,
                RSR => this[RSR] | resetFlags,
                BDCR or CSR => this[offset].With(1, this[offset].Bit(0)),
                _ => this[offset],
            };
        }

        protected override void Write(uint offset, uint value)
        {
            var before = this[offset];
            this[offset] = offset == RSR ? value & 1u << RMVF : value;
            arriving = (offset, value & ~before, Now + WriteTime);
            if(offset == CR)
            {
                StartOscillators(value & ~before);
            }
            else if(offset == RSR && value.Bit(RMVF))
            {
                resetFlags = 0;
            }
            else if(offset + ResetsBelowEnables is >= AHB3ENR and <= APB4ENR)
            {
                FollowResets(offset + ResetsBelowEnables, value, before);
            }
            else if(offset is >= PLLCKSELR and < CDCCIPR)
            {
                var locked = Plls.Where(pll => this[CR].Bit(PllOn(pll))).Aggregate(0u, (bits, pll) => bits | SettingsOf(pll, offset));
                Prefer(((value ^ before) & locked) == 0, "a PLL was set up while it was on, which it ignores");
                this[offset] = value & ~locked | before & locked;
            }
            if(offset <= SRDCFGR)
            {
                CheckLimits();
                Board.SetCoreClock(CoreHz);
            }
        }

        private static int PllOn(int pll) => 22 + 2 * pll;

        // The bits of a register that may change only while this PLL is off.
        private static uint SettingsOf(int pll, uint offset) =>
            offset == PLLCKSELR ? 3 | 0x3Fu << 8 * pll - 4 :
            offset == PLLCFGR ? 0xEu << 4 * pll - 4 | 7u << 13 + 3 * pll :
            offset == PLL1DIVR + 8 * (pll - 1) ? uint.MaxValue : 0;

        private static double AhbDivider(uint code) => code < 8 ? 1 : 1 << (int)(code < 12 ? code - 7 : code - 6);
        private static double ApbDivider(uint code) => code < 4 ? 1 : 1 << (int)(code - 3);

        private double HsiHz => 64 * Units.MHz / (1 << (int)this[CR].Field(4, 3));
        private double HseHz => Runs(HSEON) ? 24 * Units.MHz : 0;
        private double SystemHz => this[CFGR].Field(2, 0) switch { 0 => HsiHz, 1 => CsiHz, 2 => HseHz, FromPll => PllHz(1, P), _ => 0 };
        private double Apb1Hz => AhbHz / ApbDivider(this[CDCFGR2].Field(6, 4));
        private double Apb2Hz => AhbHz / ApbDivider(this[CDCFGR2].Field(10, 8));
        private double Apb3Hz => AhbHz / ApbDivider(this[CDCFGR1].Field(6, 4));
        private double Apb4Hz => AhbHz / ApbDivider(this[SRDCFGR].Field(6, 4));

        private bool Runs(int on) => this[CR].Bit(on) && Now >= readyAt[on] && (on != HSEON || HasCrystal);

        private uint Dividers(int pll) => this[PLL1DIVR + 8 * (uint)(pll - 1)];

        private double ReferenceHz(int pll) =>
            (this[PLLCKSELR].Field(1, 0) switch { 0 => HsiHz, 1 => CsiHz, 2 => HseHz, _ => 0 }) /
            this[PLLCKSELR].Field(8 * pll + 1, 8 * pll - 4);

        private double VcoHz(int pll) => ReferenceHz(pll) * (Dividers(pll).Field(8, 0) + 1 +
            (this[PLLCFGR].Bit(4 * pll - 4) ? this[PLL1FRACR + 8 * (uint)(pll - 1)].Field(15, 3) / 8192.0 : 0));

        private double PllHz(int pll, int output)
        {
            var low = output switch { P => 9, Q => 16, _ => 24 };
            var enabled = Runs(PllOn(pll)) && this[PLLCFGR].Bit(13 + 3 * pll + output);
            return enabled ? VcoHz(pll) / (Dividers(pll).Field(low + 6, low) + 1) : 0;
        }

        private void FollowResets(uint register, uint held, uint before)
        {
            foreach(var (_, bit, block) in resettable.Where(entry => entry.Register == register))
            {
                if(held.Bit(bit))
                {
                    block.ResetBlock();
                }
                else if(before.Bit(bit))
                {
                    (released, releasedAt) = ((register, bit), Now + WriteTime);
                }
            }
        }

        private void StartOscillators(uint switchedOn)
        {
            Prefer(!this[CR].Bit(HSEBYP), "the crystal is bypassed");
            foreach(var on in Switches.Where(on => switchedOn.Bit(on)))
            {
                readyAt[on] = Now + (on == HSEON ? CrystalStartTime : LockTime);
            }
            foreach(var pll in Plls.Where(pll => switchedOn.Bit(PllOn(pll))))
            {
                var medium = this[PLLCFGR].Bit(4 * pll - 3);
                var range = this[PLLCFGR].Field(4 * pll - 1, 4 * pll - 2);
                var lowest = (1 << (int)range) * Units.MHz;
                Board.RequireRange($"PLL{pll}'s input", ReferenceHz(pll), Units.MHz, 16 * Units.MHz);
                Board.PreferRange($"PLL{pll}'s input", ReferenceHz(pll), lowest, 2 * lowest);
                Prefer(medium == (range == 0), $"PLL{pll}'s VCO does not suit its input");
                Board.PreferRange($"PLL{pll}'s VCO", VcoHz(pll), (medium ? 150 : 128) * Units.MHz,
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
            PLLCKSELR = 0x28, PLLCFGR = 0x2C, PLL1DIVR = 0x30, PLL1FRACR = 0x34, CDCCIPR = 0x4C, CDCCIP1R = 0x50,
            CDCCIP2R = 0x54, SRDCCIPR = 0x58, BDCR = 0x70, CSR = 0x74, RSR = 0x130;
        private const uint ResetsBelowEnables = 0xB8, FromPll = 3, AlwaysReady = 0xC020;
        private const int HSION = 0, HSIRDY = 2, CSION = 7, HSI48ON = 12, HSEON = 16, HSEBYP = 18, RMVF = 16;
        private const int P = 0, Q = 1, R = 2;
        private const double CsiHz = 4 * Units.MHz;
        private const long CrystalStartTime = 2 * Units.Ms, LockTime = 100 * Units.Us;
        // A write to the RCC takes another bus than one to a block, and may be overtaken unless it is read back.
        private const long WriteTime = 100;

        private static readonly int[] Plls = { 1, 2, 3 };
        private static readonly int[] Switches = { CSION, HSI48ON, HSEON, PllOn(1), PllOn(2), PllOn(3) };
        private static readonly int[] CoreLimitMHz = { 88, 160, 225, 280 }, MHzPerWaitState = { 22, 34, 38, 42 };

        private readonly Power power;
        private readonly FlashController flash;
        private readonly long[] readyAt = new long[32];
        private readonly List<(uint Register, int Bit, Block Block)> resettable = new();
        private (uint, int) released;
        private (uint Register, uint Bits, long At) arriving;
        private long releasedAt;
        private uint resetFlags;
    }
}
