namespace Discade
{
    using H7;

    // The STM32H7B3I-DK.
    public sealed class BoardH7b3 : Board
    {
        public BoardH7b3(Machine machine) : base(machine, "cortex-m7", mpuRegions: 16, Mips, codeBytes: 0x100000)
        {
            AddRam("DTCM", 0x20000000, 0x20000);
            axi = AddRam("AXI SRAM", 0x24000000, 0x100000);
            var srd = AddRam("SRD SRAM", 0x38000000, 0x8000);
            cache = new Cache(this, axi);
            power = new Power(this);
            var flash = new FlashController(this, cache);
            Saves = flash.Cells;
            rcc = new Clocks(this, power, flash);

            for(var port = 0; port <= 'K' - 'A'; port++)
            {
                _ = new Gpio(this, (char)('A' + port), 0x58020000 + 0x400 * (uint)port,
                    rcc.Enable(Clocks.AHB4ENR, port), PinMode.Analog);
            }
            button = Pins.Wire("button", "PC13", PinSetup.Input(Pull.Down));
            leds = Pins.Wire("LEDs", "PG2 PG11", PinSetup.Output);
            Serial = new Usart(this, rcc.Enable(Clocks.APB2ENR, 4), rcc.UsartHz).Line;
            _ = new Rng(this, 0x48021800, rcc.Enable(Clocks.AHB2ENR, 6), rcc.RngHz, conditioned: true);
            _ = new Watchdog(this, 0x58004800, fastestHz: 33600);
            _ = new DebugUnit(this, 0x5C001000, idCode: 0x10016480);

            glass = new TouchGlass(this);
            codec = new Cs42l51(this);
            i2c = new I2c(this, rcc.Enable(Clocks.APB4ENR, 7), rcc.I2cHz, () => onI2c);
            FitTouch("ft5336");
            AddScreen();
            AddSound(srd);
            sdmmc = new Sdmmc(this, rcc.Enable(Clocks.AHB3ENR, 16), rcc.SdmmcHz, axi, cache);
            rcc.SdmmcReset += sdmmc.ResetBlock;

            Parts["card insert"] = sdmmc.Insert;
            Parts["card eject"] = _ => sdmmc.Eject();
            Parts["card pull-at-write"] = count => sdmmc.WritesUntilPulled = Number(count, int.MaxValue);
            Parts["card write-ms"] = ms => sdmmc.WriteTime = Number(ms, 60000) * Units.Ms;
            Parts["flash tear"] = offset => flash.Cells.Tear((uint)Number(offset, (int)SaveArea.AreaBytes - 1));
            Parts["touch fit"] = FitTouch;
            Parts["touch jam"] = _ => i2c.Jam();
            Parts["codec remove"] = _ => codec.Fitted = false;
            Parts["crystal remove"] = _ => rcc.HasCrystal = false;
        }

        public override bool GameLed => leds.Pins[0].Driven == false;
        public override bool FaultLed => leds.Pins[1].Driven == false;

        public override void Apply(Input input)
        {
            button.Pin.External = input.Menu ? true : null;
            glass.Finger = input;
        }

        public override void CheckRunning()
        {
            RequireRate("the core's clock", rcc.CoreHz, 280 * Units.MHz);
            Array.ForEach(new[] { button, leds, sdmmc.Detect }, wiring => wiring.Require());
            var problem = !power.SupplyChosen ? "no supply was chosen" :
                !cache.BothOn ? "a cache is off" :
                !ExternalMemories.All(cache.IsFenced) ? "the core may read ahead into an absent external memory" :
                codecFeeds.All(feed => feed.Pins.Any(pin => pin.Setup.Drives)) ? "both of the codec's feeds drive it" :
                null;
            if(problem != null)
            {
                Violation(problem);
            }
        }

        private static int Number(string text, int highest) =>
            int.TryParse(text, out var number) && number >= 0 && number <= highest ? number :
            throw new RequestException($"'{text}' is not a number from 0 to {highest}");

        private void FitTouch(string chip) => onI2c = chip.ToLower() switch
        {
            "ft5336" => new II2cDevice[] { codec, new Ft5336(this, glass) },
            "gt911" => new II2cDevice[] { codec, new Gt911(this, glass, 0x5D) },
            "gt911-0x14" => new II2cDevice[] { codec, new Gt911(this, glass, 0x14) },
            "none" => new II2cDevice[] { codec },
            _ => throw new RequestException("the touch chips are ft5336, gt911, gt911-0x14 and none"),
        };

        private void AddScreen()
        {
            var switches = Pins.Wire("backlight and panel", "PA1-2", PinSetup.Output);
            var panel = new RgbPanel(480, 272, Portrait: false, 9.6 * Units.MHz, new[]
                {
                    new uint[] { 0x00280009, 0x002A000B, 0x020A011B, 0x022A011D },
                    new uint[] { 0x00000009, 0x002B0015, 0x020B0125, 0x02130129 },
                },
                LineExtra: 7, new[] { Pins.Wire("LTDC", "PI12-15 PJ0-15 PK0-7", PinSetup.Alternate(14)) },
                () => switches.Pins.All(pin => pin.Driven == true) ? null : "the panel or its backlight is off");
            var ltdc = new Ltdc(this, 0x50001000, rcc.Enable(Clocks.APB3ENR, 3), rcc.PixelHz, panel);
            var dma2d = new Dma2d(this, 0x52001000, rcc.Enable(Clocks.AHB3ENR, 4));
            ltdc.Showing += (address, size) => cache.RequireUncached("LTDC", InAxi("LTDC", address), size);
            dma2d.Reading += (address, size) => cache.RequireCleaned("DMA2D", InAxi("DMA2D", address), size);
            dma2d.Writing += (address, size) => cache.RequireUncached("DMA2D", InAxi("DMA2D", address), size);
            Screen = ltdc.Screen;
        }

        private uint InAxi(string who, uint address)
        {
            if(!axi.Holds(address, 1))
            {
                Violation($"{who} cannot reach the memory at 0x{address:X8}");
            }
            return address;
        }

        // The codec can be fed by I2S6 and BDMA2's channel 0, or by SAI1 and DMA2's stream 6.
        private void AddSound(Memory srd)
        {
            var (bdmaOn, dmaOn) = (rcc.Enable(Clocks.AHB4ENR, 21), rcc.Enable(Clocks.AHB1ENR, 1));
            var mux1 = new Block(this, "DMAMUX1", 0x40020800, dmaOn);
            var mux2 = new Block(this, "DMAMUX2", 0x58025800, bdmaOn);
            bool InSrd(Memory memory) => memory == srd && rcc[Clocks.AHB4ENR].Bit(29);

            var bdma = new SoundDma(this, "BDMA2", 0x58025400, bdmaOn, new DmaChannel(Status: 0, Clear: 4,
                Control: 8, ModeMask: 0xCFF0, Mode: 0x5B0, Flags: new[] { 2, 1 }, Enables: new[] { 2, 1 },
                Irq: 129, () => mux2[0], InSrd), cache, codec);
            var dma = new SoundDma(this, "DMA2", 0x40020400, dmaOn, new DmaChannel(Status: 4, Clear: 0x0C,
                Control: 0xA0, ModeMask: 0x47FE0, Mode: 0x2D40, Flags: new[] { 20, 21 }, Enables: new[] { 3, 4 },
                Irq: 69, () => mux1[4 * 14], memory => memory == axi || InSrd(memory)), cache, codec);
            codecFeeds.Add(new I2s(this, rcc.Enable(Clocks.APB4ENR, 5), rcc.I2sHz, bdma).Wiring);
            codecFeeds.Add(new Sai(this, rcc.Enable(Clocks.APB2ENR, 22), rcc.SaiHz, dma).Wiring);
        }

        // Two cycles an instruction, which is slower than the chip.
        private const uint Mips = 140;

        private static readonly uint[] ExternalMemories = { 0x60000000, 0x70000000, 0x80000000, 0x90000000, 0xC0000000, 0xD0000000 };

        private readonly Memory axi;
        private readonly Cache cache;
        private readonly Power power;
        private readonly Clocks rcc;
        private readonly Wiring button, leds;
        private readonly TouchGlass glass;
        private readonly Cs42l51 codec;
        private readonly I2c i2c;
        private readonly Sdmmc sdmmc;
        private readonly List<Wiring> codecFeeds = new();
        private II2cDevice[] onI2c;
    }
}
