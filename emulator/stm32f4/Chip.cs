namespace Discade.F4
{
    // What the two STM32F4 boards share.
    public abstract class Chip : Board
    {
        // Code flash ends where the save area begins.
        protected Chip(Machine machine, double fastestHz, uint sramBytes, uint saveAddress, uint idCode)
            : base(machine, "cortex-m4f", mpuRegions: 8, Mips, saveAddress - FlashAddress)
        {
            AddRam("SRAM", SramAddress, sramBytes);
            AddRam("CCM", 0x10000000, 64 * 1024);
            Rcc = new Clocks(this, fastestHz);
            for(var port = 0; port < 8; port++)
            {
                _ = new Gpio(this, (char)('A' + port), 0x40020000 + 0x400 * (uint)port,
                    Rcc.Gate(Clocks.AHB1, port), PinMode.Input);
            }
            Dma1 = new Dma(this, "DMA1", 0x40026000, Rcc.Gate(Clocks.AHB1, 21), new[] { 11, 12, 13, 14, 15, 16, 17, 47 });
            Dma2 = new Dma(this, "DMA2", 0x40026400, Rcc.Gate(Clocks.AHB1, 22), new[] { 56, 57, 58, 59, 60, 68, 69, 70 });
            Flash = new Flash(this, Rcc, saveAddress);
            Saves = Flash.Saves;
            Rcc.Resettable(Clocks.AHB2, 6,
                new Rng(this, 0x50060800, Rcc.Gate(Clocks.AHB2, 6), () => Rcc.RngHz, conditioned: false));
            watchdog = new Watchdog(this, 0x40003000, fastestHz: 47 * Units.KHz);
            Identity = new DebugUnit(this, 0xE0042000, idCode);
            _ = new Signature(this, 0x1FFF7800, sizeAt: 0x1FFF7A22, (saveAddress + SaveArea.AreaBytes - FlashAddress) / 1024);
            Exti = new Exti(this, 0x40013C00, new(RTSR: 8, FTSR: 0x0C, SWIER: 0x10, IMR: 0, PR: 0x14),
                new Block(this, "SYSCFG", 0x40013800, Rcc.Gate(Clocks.APB2, 14)));
            userButton = Pins.Wire("user button", "PA0", PinSetup.Input(Pull.None));
            userButton.Pin.External = false;
            Cpu.AddHookAtInterruptBegin(_ => barriersAtEntry = Barriers.Count);
            Cpu.AddHookAtInterruptEnd(_ => Expect(Barriers.Count != barriersAtEntry,
                "a handler returned without a barrier, and can be entered twice or meet Arm's erratum 838869"));
        }

        public override void Apply(Input input) => Exti.Drive(userButton.Pin, input.Menu);

        public override void CheckRunning()
        {
            userButton.Require();
            Expect(Code.ReadWord(Code.Address) >> 20 == SramAddress >> 20,
                "the image's first word is not in the main SRAM, so the ST-LINK's USB drive may refuse it");
            Expect(Identity[DBGMCU_CR].Bit(DBG_SLEEP), "the core sleeps without DBG_SLEEP, so a probe may not attach");
            Expect(watchdog.IsRunning, "the watchdog does not run");
            Expect(!Rcc.KeepsResetFlags, "RCC: the reset flags were not cleared, and will hide the next cause");
            Expect(dac.IsPlaying, "DAC: no timer and DMA stream feed it, so there is no sound");
        }

        protected Clocks Rcc { get; }
        protected Flash Flash { get; }
        protected DebugUnit Identity { get; }
        protected Exti Exti { get; }
        protected Dma Dma1 { get; }
        protected Dma Dma2 { get; }

        protected void AddSound(int channel, string pin)
        {
            int[] irqs = { 28, 29, 30, 50, 54, 55 };
            var timers = irqs.Select((irq, bit) => Rcc.Resettable(Clocks.APB1, bit,
                new Timer(this, bit + 2, irq, Rcc.Gate(Clocks.APB1, bit), () => Rcc.Apb1TimerHz))).ToArray();
            // By the DAC's TSEL: TIM6, TIM8, TIM7, TIM5, TIM2, TIM4, a pin, and software.
            Timer[] triggers = { timers[4], null, timers[5], timers[3], timers[0], timers[2], null, null };
            dac = Rcc.Resettable(Clocks.APB1, 29,
                new Dac(this, Rcc.Gate(Clocks.APB1, 29), channel, Pins.Wire("sound", pin, PinSetup.Analog), triggers));
            Dma1.Requests.Add(dac.Request);
        }

        protected void Expect(bool holds, string otherwise)
        {
            if(!holds)
            {
                Caution(otherwise);
            }
        }

        private const uint FlashAddress = 0x08000000, SramAddress = 0x20000000, DBGMCU_CR = 4;
        private const int DBG_SLEEP = 0;

        // Emulated instructions a microsecond: about 1.7 cycles each.
        private const uint Mips = 100;

        private readonly Wiring userButton;
        private readonly Watchdog watchdog;
        private Dac dac;
        private ulong barriersAtEntry;
    }
}
