namespace Discade
{
    using F4;

    // The STM32F429I-DISC1: a portrait RGB panel fed from SDRAM, with resistive touch.
    public sealed class BoardF429 : Chip
    {
        public BoardF429(Machine machine)
            : base(machine, 180 * Units.MHz, sramBytes: 192 * 1024, SaveAddress, idCode: 0x20016419)
        {
            Serial = new Usart(this, "USART1", 0x40011000, irq: 37, Rcc.Gate(Clocks.APB2, 4), () => Rcc.Apb2Hz,
                Pins.Wire("serial out", "PA9", PinSetup.Alternate(7) with { Pull = null }),
                Pins.Wire("serial in", "PA10", PinSetup.Alternate(7) with { Pull = null })).Line;
            _ = new Sdram(this, 0xA0000000, Rcc.Gate(Clocks.AHB3, 0), () => Rcc.CoreHz,
                Pins.Wire("SDRAM", SdramPins, PinSetup.Alternate(12, speed: 2)), new SdramChip(8 << 20, 0x1D4, 90 * Units.MHz));
            _ = new Dma2d(this, 0x4002B000, Rcc.Gate(Clocks.AHB1, 23));
            AddPanel();
            AddSound(channel: 1, "PA5");
            touch = new Stmpe811(this);
            AddTouchBus();
            Pins.Wire("LEDs", "PG13-14", PinSetup.Output);
            AddEarlySilicon();
        }

        public override bool GameLed => Pins["PG13"].Driven == true;
        public override bool FaultLed => Pins["PG14"].Driven == true;

        public override void Apply(Input input)
        {
            base.Apply(input);
            touch.Press(!input.Touching ? null :
                input.Raw ? (input.TouchX, input.TouchY) : TouchReading(input.TouchX, input.TouchY));
        }

        // The picture's x runs down the panel, and its y from right to left.
        public override (int X, int Y) TouchReading(int x, int y) =>
            (280 + y * (3800 - 280) / 239, reversed ? 3700 - x * (3700 - 180) / 319 : 360 + x * (3870 - 360) / 319);

        public override void CheckRunning()
        {
            base.CheckRunning();
            RequireRate("the core's clock", Rcc.CoreHz, (Rcc.Power.HasOverdrive ? 180 : 168) * Units.MHz);
        }

        // Errata sheet ES0206, sections 2.2.12 and 2.2.14.
        private void AddEarlySilicon()
        {
            var misreads = false;
            foreach(var (name, code) in new[] { ("a", 0x1000u), ("y", 0x1003u), ("1", 0x1007u) })
            {
                Parts[$"chip revision-{name}"] = _ =>
                    (Identity.IdCode, Rcc.Power.HasOverdrive, misreads) = (code << 16 | 0x6419, name == "1", true);
            }
            var red5 = Pins.Wire("holding a red wire", "PA12", PinSetup.Output).Pin;
            Flash.Reading += () => Expect(!misreads || red5.Setup.Mode != PinMode.Alternate,
                "flash: this silicon misreads bank 2 while PA12 toggles");
            Flash.UsingBank2 += () => Expect(!misreads, "flash: this silicon cannot run a cartridge from bank 2");
        }

        private void AddPanel()
        {
            var boardReset = new Pin("NRST") { External = true };
            var panel = new Ili9341(this, Pins.Wire("panel CS", "PC2", PinSetup.Output),
                Pins.Wire("panel D/C", "PD13", PinSetup.Output), boardReset, PanelSetUp);
            var gyroscopeSelect = Pins.Wire("gyroscope CS", "PC1", PinSetup.Output);
            panel.Addressed += () =>
                Expect(gyroscopeSelect.Pin.Driven == true, "SPI5: the gyroscope listens too, as its CS is not high");
            Pins.Wire("gyroscope MISO", "PF8", PinSetup.Alternate(5));
            Pins.Wire("panel RDX", "PD12", PinSetup.Output);
            _ = new Spi(this, "SPI5", 0x40015000, Rcc.Gate(Clocks.APB2, 20), () => Rcc.Apb2Hz,
                Pins.Wire("panel SPI", "PF7 PF9", PinSetup.Alternate(5, speed: 1) with { Pull = null }), panel);
            Wiring[] wiring =
            {
                Pins.Wire("LTDC", "PB0-1 PG10 PG12", PinSetup.Alternate(9, speed: 2)),
                Pins.Wire("LTDC", LtdcPins, PinSetup.Alternate(14, speed: 2)),
            };
            uint[][] timings = { new uint[] { 0x00090001, 0x001D0003, 0x010D0143, 0x01170147 } };
            Screen = new Ltdc(this, 0x40016800, Rcc.Gate(Clocks.APB2, 26), () => Rcc.PixelHz,
                new RgbPanel(240, 320, Portrait: true, 6 * Units.MHz, timings, LineExtra: 3, wiring,
                    () => panel.WhyDark)).Screen;
        }

        private void AddTouchBus()
        {
            var bus = Pins.Wire("touch I2C", "PA8 PC9", PinSetup.Alternate(4) with { OpenDrain = true });
            Pins.Wire("freeing the touch I2C", "PA8 PC9", PinSetup.Output);
            var i2c = Rcc.Resettable(Clocks.APB1, 23, new I2c(this, "I2C3", 0x40005C00, irq: 72,
                Rcc.Gate(Clocks.APB1, 23), () => Rcc.Apb1Hz, bus, touch));
            var wires = new I2cWires(this, bus.Pins[0], bus.Pins[1]);
            void HoldSda(int pulses)
            {
                wires.HoldSda(pulses);
                i2c.Jam();
            }
            touch.Addressed += wires.CheckStopped;
            Parts["touch absent"] = _ => touch.Absent = true;
            Parts["touch stuck"] = _ => HoldSda(int.MaxValue);
            Parts["touch glitch"] = _ => HoldSda(8);
            Parts["touch mended"] = _ =>
            {
                touch.Absent = false;
                wires.Release();
            };
            Parts["touch bus-errors"] = _ => i2c.SeesBusErrors = true;
            Parts["touch reversed"] = _ => reversed = true;
        }

        private const uint SaveAddress = 0x081C0000;

        private const string SdramPins = "PB5-6 PC0 PD0-1 PD8-10 PD14-15 PE0-1 PE7-15 PF0-5 PF11-15 " +
            "PG0-1 PG4-5 PG8 PG15";
        private const string LtdcPins = "PA3-4 PA6 PA11-12 PB8-11 PC6-7 PC10 PD3 PD6 PF10 PG6-7 PG11";

        private const string PanelSetUp = "CA: C3 08 50; CF: 00 C1 30; ED: 64 03 12 81; E8: 85 00 78;" +
            "CB: 39 2C 00 34 02; F7: 20; EA: 00 00; B1: 00 1B; C0: 10; C1: 10; C5: 45 15; C7: 90;" +
            "36: C8; F2: 00; B0: C2; B6: 0A A7 27 04; 2A: 00 00 00 EF; 2B: 00 00 01 3F; F6: 01 00 06;" +
            "26: 01; E0: 0F 29 24 0C 0E 09 4E 78 3C 09 13 05 17 11 00;" +
            "E1: 00 16 1B 04 11 07 31 33 42 05 0C 0A 28 2F 0F";

        private readonly Stmpe811 touch;
        private bool reversed;
    }
}
