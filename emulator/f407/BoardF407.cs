namespace Discade
{
    using F4;

    // The handheld: an STM32F4 Discovery with an SPI panel, a stick, two buttons and an amplifier.
    public sealed class BoardF407 : Chip
    {
        public BoardF407(Machine machine)
            : base(machine, 168 * Units.MHz, sramBytes: 128 * 1024, SaveAddress, idCode: 0x10076413)
        {
            Parts["chip revision-a"] = _ => (Identity.IdCode, Flash.CanPrefetch) = (0x20006411, false);
            Serial = new Usart(this, "USART2", 0x40004400, irq: 38, Rcc.Gate(Clocks.APB1, 17), () => Rcc.Apb1Hz,
                Pins.Wire("serial out", "PA2", PinSetup.Alternate(7) with { Pull = null }),
                Pins.Wire("serial in", "PA3", PinSetup.Alternate(7) with { Pull = Pull.Up })).Line;
            AddPanel();
            AddSound(channel: 0, "PA4");
            Rcc.Resettable(Clocks.APB2, 8, new Adc(this, Rcc.Gate(Clocks.APB2, 8), () => Rcc.Apb2Hz, Measure));
            stick = Pins.Wire("stick", "PA5 PA7", PinSetup.Analog);
            buttons = Pins.Wire("buttons", "PC1 PC3", PinSetup.Input(Pull.Up));
            accelerometerSelect = Pins.Wire("accelerometer CS", "PE3", PinSetup.Output);
            microphoneClock = Pins.Wire("microphone clock", "PB10", PinSetup.Output);
            Pins.Wire("LEDs", "PD12-15 PC0 PC2", PinSetup.Output);
        }

        public override bool GameLed => Pins["PD12"].Driven == true;
        public override bool FaultLed => Pins["PD14"].Driven == true;

        public override void Apply(Input input)
        {
            base.Apply(input);
            held = input;
            // The buttons only short their pins to ground.
            Exti.Drive(buttons.Pins[0], input.A ? false : null);
            Exti.Drive(buttons.Pins[1], input.B ? false : null);
        }

        public override void CheckRunning()
        {
            base.CheckRunning();
            buttons.Require();
            Expect(microphoneClock.Pin.Driven != null,
                "PB10, the microphone's clock, floats: noise on it makes the microphone drive button B's pin");
            RequireRate("the core's clock", Rcc.CoreHz, (Rcc.CoreHz > 160 * Units.MHz ? 168 : 150) * Units.MHz);
        }

        private void AddPanel()
        {
            var panel = new Ili9341(this, Pins.Wire("panel CS", "PD6", PinSetup.Output),
                Pins.Wire("panel D/C", "PD4", PinSetup.Output), Pins.Wire("panel RESET", "PD2", PinSetup.Output).Pin,
                PanelSetUp, 10.5 * Units.MHz, 21 * Units.MHz, 37.5 * Units.MHz);
            var spi = new Spi(this, "SPI1", 0x40013000, Rcc.Gate(Clocks.APB2, 12), () => Rcc.Apb2Hz,
                Pins.Wire("panel SPI", "PB3 PB5", PinSetup.Alternate(5, speed: 3) with { Pull = null }), panel);
            Pins.Wire("panel MISO", "PB4", PinSetup.Alternate(5));
            Dma2.Requests.Add(spi.Request(channel: 3, 3, 5));
            Parts["panel stall"] = _ => spi.StallNextTransfer();
            Screen = panel;
        }

        // The stick rests a little off the middle, and its readings wander.
        private uint Measure(uint channel)
        {
            if(channel is not (5 or 7))
            {
                Caution("ADC1: the stick is on channels 5 and 7, and the others read noise");
                return (uint)Noise.Next(4096);
            }
            stick.Require();
            Expect(accelerometerSelect.Pin.Driven == true, "ADC1: the stick needs the accelerometer's CS high");
            var (percent, centre) = channel == 5 ? (held.StickX, 2075) : (-held.StickY, 2000);
            var level = centre + percent * (percent > 0 ? 4095 - centre : centre) / 100;
            return (uint)Math.Clamp(level + Noise.Next(-StickNoise, StickNoise + 1), 0, 4095);
        }

        private const uint SaveAddress = 0x080C0000;
        private const int StickNoise = 6;

        private const string PanelSetUp = "CB: 39 2C 00 34 02; CF: 00 C1 30; E8: 85 00 78; EA: 00 00;" +
            "ED: 64 03 12 81; F7: 20; C0: 23; C1: 10; C5: 3E 28; C7: 86; 3A: 55; B1: 00 18;" +
            "B6: 08 82 27; F2: 00; 26: 01; E0: 0F 31 2B 0C 0E 08 4E F1 37 07 10 03 0E 09 00;" +
            "E1: 00 0E 14 03 11 07 31 C1 48 08 0F 0C 31 36 0F";

        private readonly Wiring stick, buttons, accelerometerSelect, microphoneClock;
        private Input held = new();
    }
}
