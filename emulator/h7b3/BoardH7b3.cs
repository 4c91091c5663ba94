namespace Discade
{
    using H7;

    // The STM32H7B3I-DK.
    public sealed class BoardH7b3 : Board
    {
        public BoardH7b3(Machine machine) : base(machine, "cortex-m7", mpuRegions: 16, Mips, codeBytes: 0x100000)
        {
            AddRam("ITCM", 0, 0x10000);
            _ = new Dtcm(this, AddRam("DTCM", 0x20000000, 0x20000));
            var axi = AddRam("AXI SRAM", 0x24000000, 0x100000);
            AddRam("AHB SRAM", 0x30000000, 0x20000);
            AddRam("SRD SRAM", 0x38000000, 0x8000);
            cache = new Cache(this);
            power = new Power(this, axi);
            var flash = new FlashController(this, cache);
            Saves = flash.Cells;
            rcc = new Clocks(this, power, flash);

            for(var port = 0; port <= 'K' - 'A'; port++)
            {
                _ = new Gpio(this, (char)('A' + port), 0x58020000 + 0x400 * (uint)port,
                    rcc.Enable(Clocks.AHB4ENR, port), PinMode.Analog);
            }
            exti = new Exti(this, 0x58000000, new(RTSR: 0, FTSR: 4, SWIER: 8, IMR: 0x80, PR: 0x88),
                new Block(this, "SYSCFG", 0x58000400, rcc.Enable(Clocks.APB4ENR, 1)));
            button = Pins.Wire("button", "PC13", PinSetup.Input(Pull.Down));
            leds = Pins.Wire("LEDs", "PG2 PG11", PinSetup.Output);
            Serial = rcc.Add(Clocks.APB2ENR, 4, on => new Usart(this, on, rcc.UsartHz)).Line;
            _ = new Rng(this, 0x48021800, rcc.Enable(Clocks.AHB2ENR, 6), rcc.RngHz, conditioned: true);
            _ = new Watchdog(this, 0x58004800, fastestHz: 33600);
            debugUnit = new DebugUnit(this, 0x5C001000, idCode: 0x10016480);
            _ = new Signature(this, 0x08FFF800, sizeAt: 0x08FFF80C, flashKb: 2048);
            _ = new Sdram(this, 0x52004000, rcc.Enable(Clocks.AHB3ENR, 12), () => rcc.AhbHz,
                Pins.Wire("SDRAM", SdramPins, PinSetup.Alternate(12, speed: 2)), new SdramChip(16 << 20, 0x155, 100 * Units.MHz));

            glass = new TouchGlass(this);
            codec = new Cs42l51(this);
            rcc.Add(Clocks.APB4ENR, 7, on => new I2c(this, on, rcc.I2cHz, () => onI2c));
            FitTouch("ft5336");
            AddScreen();
            AddSound();
            slot = new CardSlot(this);
            rcc.Add(Clocks.AHB3ENR, 16, on => new Sdmmc(this, on, rcc.SdmmcHz, slot, cache));

            Parts["flash tear"] = offset => flash.Cells.Tear((uint)Number(offset, (int)SaveArea.AreaBytes - 1));
            Parts["ram flip"] = _ => cache.FlipNextEvicted();
            Parts["touch fit"] = FitTouch;
            Parts["crystal remove"] = _ => rcc.HasCrystal = false;
        }

        public override bool GameLed => leds.Pins[0].Driven == false;
        public override bool FaultLed => leds.Pins[1].Driven == false;

        public static int Number(string text, int highest) =>
            int.TryParse(text, out var number) && number >= 0 && number <= highest ? number :
            throw new RequestException($"'{text}' is not a number from 0 to {highest}");

        public override void Apply(Input input)
        {
            exti.Drive(button.Pin, input.Menu);
            glass.Touch(input.Touching ? (input.TouchX, input.TouchY) : null, input.Second);
            // The touch controller's interrupt line falls at each change, and stays low under a finger.
            exti.Drive(Pins["PH2"], true);
            exti.Drive(Pins["PH2"], glass.Contacts.Length == 0);
        }

        public override void CheckRunning()
        {
            RequireRate("the core's clock", rcc.CoreHz, 280 * Units.MHz);
            Array.ForEach(new[] { button, leds, slot.Detect }, wiring => wiring.Require());
            var problem = !power.SupplyChosen ? "no supply was chosen" :
                rcc.IgnoresCrystal ? "the crystal runs, but the PLLs take an RC oscillator, which drifts by a percent" :
                !cache.BothOn ? "a cache is off" :
                !Cache.ExternalMemories.All(cache.IsFenced) ? "the core may read ahead into an absent external memory" :
                !cache.IsFenced(0) ? "a null pointer would reach ITCM unnoticed" :
                cache.HindersFaultHandlers ? "BFHFNMIGN or HFNMIENA was left set, which hinders the fault handler" :
                !debugUnit[4].Bit(0) ? "a probe cannot attach while the core sleeps" :
                rcc.TraceHz == 0 ? "the trace clock is off, and a probe that touches the trace unit would hang" :
                !rcc.RecordsResets ? "RMVF was left set, which holds the causes of a reset clear" :
                null;
            if(problem != null)
            {
                Violation(problem);
            }
        }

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
            var panelOn = Pins.Wire("panel on", "PA2", PinSetup.Output).Pin;
            var backlight = new Backlight(this, rcc.Enable(Clocks.APB1LENR, 0));
            var dataEnable = Pins.Wire("data enable", "PK7", PinSetup.Alternate(14)).Pin;
            Pins.Wire("data enable, held low", "PK7", PinSetup.Output);
            KnownTiming[] known =
            {
                // ST's board package, and Zephyr.
                new(9.64 * Units.MHz, new uint[] { 0x00280009, 0x002A000B, 0x0215011B, 0x022A011D },
                    () => dataEnable.Driven == false),
                new(9 * Units.MHz, new uint[] { 0x00000009, 0x002B0015, 0x020B0125, 0x02130129 },
                    () => dataEnable.Setup is { Mode: PinMode.Alternate, Function: 14 }),
            };
            var panel = new RgbPanel(480, 272, Portrait: false, known, LineExtra: 7,
                new[] { Pins.Wire("LTDC", "PI12-15 PJ0-15 PK0-6", PinSetup.Alternate(14)) },
                () => panelOn.Driven == true && backlight.Lit ? null : "the panel or its backlight is off");
            var ltdc = rcc.Add(Clocks.APB3ENR, 3, on => new Ltdc(this, 0x50001000, on, rcc.PixelHz, panel));
            var dma2d = rcc.Add(Clocks.AHB3ENR, 4, on => new Dma2d(this, 0x52001000, on));
            ltdc.Showing += (address, size) => cache.ReadBehind("LTDC", OnTheBus("LTDC", address), size);
            dma2d.Reading += (address, size) => cache.ReadBehind("DMA2D", OnTheBus("DMA2D", address), size);
            dma2d.Writing += (address, size) => cache.Overwritten("DMA2D", OnTheBus("DMA2D", address), size);
            Screen = ltdc.Screen;
        }

        private static bool IsOnTheBus(Memory memory) => memory?.Name is not (null or "ITCM" or "DTCM");

        private uint OnTheBus(string who, uint address)
        {
            if(!IsOnTheBus(MemoryAt(address, 1)))
            {
                Violation($"{who} cannot reach the memory at 0x{address:X8}");
            }
            return address;
        }

        // The codec can be fed by I2S6 and BDMA2's channel 0, or by SAI1 and DMA2's stream 6.
        private void AddSound()
        {
            var (bdmaOn, dmaOn) = (rcc.Enable(Clocks.AHB4ENR, 21), rcc.Enable(Clocks.AHB1ENR, 1));
            var mux1 = new Block(this, "DMAMUX1", 0x40020800, () => rcc[Clocks.AHB1ENR].Field(1, 0) != 0);
            var mux2 = new Block(this, "DMAMUX2", 0x58025800, bdmaOn);
            bool InSrd(Memory memory)
            {
                if(memory.Name == "SRD SRAM" && !rcc[Clocks.AHB4ENR].Bit(29))
                {
                    Caution("DMA reads SRD SRAM without SRDSRAMEN, which keeps its clock for the core's domain");
                }
                return memory.Name == "SRD SRAM";
            }

            var bdma = new SoundDma(this, "BDMA2", 0x58025400, bdmaOn, new DmaChannel(Status: 0, Clear: 4, ClearsAll: 1,
                Control: 8, ModeMask: 0xCFD0, Mode: 0x590, Circular: 5, Flags: new[] { 2, 1 }, Enables: new[] { 2, 1 },
                Stream: false, Irq: 129, () => mux2[0], InSrd), cache);
            var dma = new SoundDma(this, "DMA2", 0x40020400, dmaOn, new DmaChannel(Status: 4, Clear: 0x0C, ClearsAll: 0,
                Control: 0xA0, ModeMask: 0x47EE0, Mode: 0x2C40, Circular: 8, Flags: new[] { 20, 21 }, Enables: new[] { 3, 4 },
                Stream: true, Irq: 69, () => mux1[4 * 14], memory => InSrd(memory) || IsOnTheBus(memory)), cache);
            rcc.Add(Clocks.APB4ENR, 5, on => new I2s(this, on, rcc.I2sHz, bdma, codec));
            rcc.Add(Clocks.APB2ENR, 22, on => new Sai(this, on, rcc.SaiHz, dma, codec));
        }

        // Two cycles an instruction, which is slower than the chip.
        private const uint Mips = 140;

        private const string SdramPins = "PD0-1 PD8-10 PD14-15 PE0-1 PE7-15 PF0-5 PF11-15 PG0-1 PG4-5 PG8 PG15 PH5-7";

        private readonly Cache cache;
        private readonly Power power;
        private readonly Clocks rcc;
        private readonly Exti exti;
        private readonly DebugUnit debugUnit;
        private readonly Wiring button, leds;
        private readonly TouchGlass glass;
        private readonly Cs42l51 codec;
        private readonly CardSlot slot;
        private II2cDevice[] onI2c;
    }
}
