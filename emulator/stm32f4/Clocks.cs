namespace Discade.F4
{
    // The RCC of the STM32F4: it works out each rate from the registers, and checks every limit of
    // the data sheet as soon as a change could break it.
    public sealed class Clocks : Block
    {
        public const uint AHB1 = 0x30, AHB2 = 0x34, AHB3 = 0x38, APB1 = 0x40, APB2 = 0x44;

        // `fastestHz` is the most that the chip allows: 168 or 180 MHz.
        public Clocks(Board board, double fastestHz) : base(board, "RCC", 0x40023800)
        {
            this.fastestHz = fastestHz;
            Power = new Power(board, this, threeScales: fastestHz > 168 * Units.MHz);
            board.PowerOn += () => resetFlags = 0;
            board.Parts["crystal dead"] = _ => crystalDead = true;
        }

        public Power Power { get; }

        // The flash controller keeps this up to date.
        public uint WaitStates { get; set; }

        public double CoreHz => SystemHz / AhbDivider;
        public double Apb1Hz => CoreHz / ApbDivider(10);
        public double Apb2Hz => CoreHz / ApbDivider(13);
        public double Apb1TimerHz => Apb1Hz * (ApbDivider(10) == 1 ? 1 : 2);
        public double RngHz => Running(PLLON) ? Vco(PLLCFGR) / this[PLLCFGR].Field(27, 24) : 0;
        public bool PllOn => this[CR].Bit(PLLON);

        public double PixelHz => !Running(PLLSAION) ? 0 :
            Vco(PLLSAICFGR) / this[PLLSAICFGR].Field(30, 28) / (2 << (int)this[DCKCFGR].Field(17, 16));

        // Whether the flags still tell of the last reset, and so would of the next one too.
        public bool KeepsResetFlags => resetFlags != 0;

        public Func<bool> Gate(uint bus, int bit) => () =>
        {
            Prefer(arriving.Bus != bus || !arriving.Bits.Bit(bit) || Now >= arriving.At,
                "a peripheral was used at once after its clock was turned on, before the clock has arrived");
            return this[bus].Bit(bit);
        };

        // Lets the block's bit in the bus's reset register reset it.
        public T Resettable<T>(uint bus, int bit, T block) where T : Block
        {
            resettable.Add((bus - EnableAfterReset, bit, block));
            return block;
        }

        public void CheckLimits()
        {
            Board.RequireRange("the core's clock", CoreHz, 0, Math.Min(fastestHz, Power.FastestHz));
            Board.RequireRange("APB1", Apb1Hz, 0, fastestHz / 4);
            Board.RequireRange("APB2", Apb2Hz, 0, fastestHz / 2);
            Require(CoreHz <= (WaitStates + 1) * HzPerWaitState,
                $"{WaitStates} flash wait states are too few for {CoreHz:N0} Hz");
        }

        protected override void OnReset()
        {
            this[CR] = 0x81;
            this[PLLCFGR] = 0x24003010;
            this[AHB1] = 0x00100000;
            this[PLLI2SCFGR] = this[PLLSAICFGR] = 0x24003000;
            WaitStates = 0;
            resetFlags |= PINRSTF | Board.LastReset switch
            {
                ResetCause.PowerOn => PORRSTF | BORRSTF,
                ResetCause.Software => SFTRSTF,
                _ => IWDGRSTF,
            };
            Board.SetCoreClock(CoreHz);
        }

        protected override uint Read(uint offset)
        {
            arriving = default;
            if(offset is CR or CFGR)
            {
                Board.Time.Polled();
            }
            if(offset == CR)
            {
                return Oscillators.Aggregate(this[CR], (cr, on) => cr.With(on + 1, Running(on)));
            }
            return offset == CSR ? this[CSR].With(LSIRDY, this[CSR].Bit(LSION)) | resetFlags : this[offset];
        }

        protected override void Write(uint offset, uint value)
        {
            var switchedOn = value & ~this[offset];
            Require(value == this[offset] || !(offset == PLLCFGR && PllOn || offset == PLLSAICFGR && this[CR].Bit(PLLSAION)),
                "a PLL was set up while it runs");
            this[offset] = value;
            arriving = (offset, switchedOn, Now + ClockArrivalTime);
            if(offset == CR)
            {
                StartOscillators(switchedOn);
            }
            else if(offset == CFGR)
            {
                Require(Running(Sources[value.Field(1, 0)]), "switched to a clock that is not ready");
                this[CFGR] = value & ~0xCu | value.Field(1, 0) << 2;
                CheckLimits();
                Board.SetCoreClock(CoreHz);
            }
            else if(offset == CSR)
            {
                resetFlags = value.Bit(RMVF) ? 0 : resetFlags;
                this[CSR] &= 1;
            }
            resettable.FindAll(r => r.Register == offset && value.Bit(r.Bit))
                .ForEach(r => r.Block.ResetBlock());
        }

        private void StartOscillators(uint switchedOn)
        {
            Require(!this[CR].Bit(HSEBYP), "HSE is a crystal on this board, so bypass never starts");
            foreach(var on in Oscillators.Where(on => switchedOn.Bit(on) && on != HSION))
            {
                readyAt[on] = Now + (on == HSEON ? CrystalStartTime : PllLockTime);
                if(on != HSEON)
                {
                    Require(Running(PllSource), "a PLL was started before its source is ready");
                    Board.RequireRange("the PLL's input", PllInputHz, 0.95 * Units.MHz, 2.1 * Units.MHz);
                    Board.RequireRange("the PLL's VCO", Vco(on == PLLON ? PLLCFGR : on == PLLI2SON ? PLLI2SCFGR : PLLSAICFGR),
                        100 * Units.MHz, 432 * Units.MHz);
                }
            }
            Board.PreferRange("the PLL's Q output",
                PllOn ? Vco(PLLCFGR) / this[PLLCFGR].Field(27, 24) : 0, 0, 48 * Units.MHz);
        }

        private bool Running(int on) =>
            this[CR].Bit(on) && Now >= readyAt[on] && !(on == HSEON && crystalDead);

        private int PllSource => this[PLLCFGR].Bit(PLLSRC) ? HSEON : HSION;
        private double PllInputHz => (PllSource == HSEON ? HseHz : HsiHz) / this[PLLCFGR].Field(5, 0);
        private double Vco(uint register) => PllInputHz * this[register].Field(14, 6);

        private double SystemHz => this[CFGR].Field(3, 2) switch
        {
            0 => HsiHz,
            1 => HseHz,
            _ => Vco(PLLCFGR) / (2 * this[PLLCFGR].Field(17, 16) + 2),
        };

        private int AhbDivider => this[CFGR].Bit(7) ? AhbDividers[this[CFGR].Field(6, 4)] : 1;

        private int ApbDivider(int low) =>
            this[CFGR].Bit(low + 2) ? 2 << (int)this[CFGR].Field(low + 1, low) : 1;

        private const uint CR = 0, PLLCFGR = 4, CFGR = 8, CSR = 0x74, PLLI2SCFGR = 0x84,
            PLLSAICFGR = 0x88, DCKCFGR = 0x8C, EnableAfterReset = 0x20;
        private const int HSION = 0, HSEON = 16, HSEBYP = 18, PLLON = 24, PLLI2SON = 26, PLLSAION = 28,
            PLLSRC = 22, LSION = 0, LSIRDY = 1, RMVF = 24;
        private const uint BORRSTF = 1 << 25, PINRSTF = 1 << 26, PORRSTF = 1 << 27, SFTRSTF = 1 << 28,
            IWDGRSTF = 1 << 29;
        private const double HsiHz = 16 * Units.MHz, HseHz = 8 * Units.MHz, HzPerWaitState = 30 * Units.MHz;
        private const long CrystalStartTime = 2 * Units.Ms, PllLockTime = 200 * Units.Us, ClockArrivalTime = 50;

        private static readonly int[] Oscillators = { HSION, HSEON, PLLON, PLLI2SON, PLLSAION };
        private static readonly int[] Sources = { HSION, HSEON, PLLON, PLLON };
        private static readonly int[] AhbDividers = { 2, 4, 8, 16, 64, 128, 256, 512 };

        private readonly double fastestHz;
        private readonly long[] readyAt = new long[32];
        private readonly List<(uint Register, int Bit, Block Block)> resettable = new();
        private (uint Bus, uint Bits, long At) arriving;
        private uint resetFlags;
        private bool crystalDead;
    }
}
