namespace Discade
{
    public enum ResetCause { PowerOn, Software, Watchdog }

    // What the player is doing. The stick runs from -100 to 100; the finger is in panel pixels,
    // or if `Raw` in the readings of a resistive panel. A second finger is always in pixels.
    public record Input(bool A = false, bool B = false, bool Menu = false, int StickX = 0,
        int StickY = 0, bool Touching = false, int TouchX = 0, int TouchY = 0, bool Raw = false,
        (int X, int Y)? Second = null);

    // A whole board. Renode supplies the processor and its interrupt controller; a subclass named
    // Board<id> builds the rest in its constructor, from the facts in the chip's and the board's
    // manuals, and never from the firmware's own tables.
    public abstract class Board
    {
        protected Board(Machine machine, string core, uint mpuRegions,
            uint mips, uint codeBytes)
        {
            Machine = machine;
            Nvic = new NVIC(machine, priorityMask: 0xF0);
            Cpu = new Processor(core, machine, Nvic, mpuRegions);
            Cpu.PerformanceInMips = mips;
            Nvic.IRQ.Connect(Cpu, 0);
            machine.SystemBus.Register(Cpu, new CPURegistrationPoint());
            machine.SetLocalName(Cpu, "cpu");
            Map(Nvic, 0xE000E000, 0x1000);
            Time = new Timeline(machine, Cpu);
            Barriers = new Barriers(this);
            Pins = new Pins(this);
            Speaker = new Speaker();
            Code = AddMemory("flash", 0x08000000, codeBytes);
            cycleCounter = new CycleCounter(this);
            SystemControl = new SystemControl(this);
            interrupts = new Interrupts(this);
            if(core.StartsWith("cortex-m4"))
            {
                // Each bit of the first megabyte of SRAM, and of the peripherals, has a word of its own.
                Map(new BitBanding(machine, 0x20000000), 0x22000000, 0x2000000);
                Map(new BitBanding(machine, 0x40000000), 0x42000000, 0x2000000);
            }
            machine.MachineReset += _ => ResetModels();
            Cpu.Halted += halt =>
            {
                if(halt.Reason == HaltReason.Abort)
                {
                    Violation("the processor locked up");
                }
            };
        }

        public Machine Machine { get; }
        public Processor Cpu { get; }
        public NVIC Nvic { get; }
        public SystemControl SystemControl { get; }
        public Barriers Barriers { get; }
        public Timeline Time { get; }
        public Pins Pins { get; }
        public Speaker Speaker { get; }
        public Memory Code { get; }
        public Firmware Firmware { get; private set; }
        public Random Noise { get; private set; } = new(1);

        // The subclass's constructor sets these three.
        public SaveArea Saves { get; protected set; }
        public SerialLine Serial { get; protected set; }
        public Screen Screen { get; protected set; }

        // Only beside our own firmware. The flash's model sets it when the image is loaded.
        public FreeFlash Cartridges { get; set; }

        // Raised in this order: Loaded once, with the image in flash, and PowerOn when the power has been off.
        public event Action Loaded, PowerOn, ChipReset;
        public ResetCause LastReset { get; private set; } = ResetCause.PowerOn;
        public long ResetAt { get; private set; }
        public int Resets { get; private set; }

        // True from a cut in the power, or a call for a reset, until the chip starts again. The
        // processor, the registers and the chip's alarms stand still then.
        public bool IsDown => pendingReset != null;

        // A model that reports a violation goes on only when the next board is asked for, and then with
        // settings that it has just refused. Whatever it throws from then on means nothing.
        public bool IsSwitchedOff { get; private set; }

        public event Action<string> Violated, Warned;

        // The LED that games light, and the one that tells of a fault.
        public abstract bool GameLed { get; }
        public abstract bool FaultLed { get; }

        // Sets the levels on the pins, the stick's voltages and the finger on the touch panel.
        public abstract void Apply(Input input);

        // What the touch controller reads at a pixel.
        public virtual (int X, int Y) TouchReading(int x, int y) => (x, y);

        // Checks what must hold once the console runs: the core's clock, the buttons' pins...
        public abstract void CheckRunning();

        // The same, for what every board's core has.
        public void CheckCoreRunning()
        {
            interrupts.CheckPriorities();
            SystemControl.CheckRunning();
        }

        // Call once a millisecond.
        public void Look() => interrupts.Look();

        // What a script's `part NAME ACTION...` line can do, by "NAME ACTION". The handler gets the
        // rest of the line, and may throw a RequestException.
        public Dictionary<string, Action<string>> Parts { get; } = new();

        // The firmware did something that the real board would punish. This ends the run.
        public void Violation(string what)
        {
            if(!IsDown)
            {
                Violated?.Invoke($"{what} ({Whereabouts})");
            }
        }

        // The firmware broke a rule that is only our caution: silicon is known to put up with it. For
        // our firmware that is a violation. Any other image runs on, so the model must carry on as
        // the chip would, and is warned once, however the addresses and rates in the words vary.
        public void Caution(string what)
        {
            if(Firmware.IsOurs)
            {
                Violation(what);
            }
            else if(!IsDown && warnedOf.Add(what) && warnedOf.Add($"kind: {Figures.Replace(what, "")}"))
            {
                Warned?.Invoke($"{what} ({Whereabouts})");
            }
        }

        public string Whereabouts => $"{(Time.Now - ResetAt) / (double)Units.Ms:F1} ms after reset, " +
            (Firmware.FunctionAt((uint)Cpu.PC.RawValue) is string name ? $"in {name} " : "") +
            $"at 0x{Cpu.PC.RawValue:X8}";

        // Here and in a Region, Require... is a violation and Prefer... is a caution.
        public void RequireRange(string what, double hz, double lowest, double highest) =>
            CheckRange(Violation, what, hz, lowest, highest);

        public void PreferRange(string what, double hz, double lowest, double highest) =>
            CheckRange(Caution, what, hz, lowest, highest);

        public void PreferRate(string what, double hz, double intended, double tolerance = 0.01) =>
            PreferRange(what, hz, intended * (1 - tolerance), intended * (1 + tolerance));

        public void RequireRate(string what, double hz, double intended, double tolerance = 0.01) =>
            RequireRange(what, hz, intended * (1 - tolerance), intended * (1 + tolerance));

        // The clock model calls this whenever the core's clock changes.
        public void SetCoreClock(double hz)
        {
            Nvic.Frequency = (ulong)hz;
            cycleCounter.SetRate(hz);
        }

        public void SetIrq(int number, bool level) => interrupts.Set(number, level);

        public Memory MemoryAt(uint address, long size) => memories.Find(m => m.Holds(address, size));

        public void Map(IBusPeripheral model, uint address, uint size)
        {
            Machine.SystemBus.Register(model, new BusRangeRegistration(address, size));
            Machine.SetLocalName(model, $"at{address:x8}");
            mapped.Add(address, size);
        }

        // For memory that a model hands to the processor itself, as SDRAM is once it is set up.
        public void Offer(Memory memory)
        {
            memories.Add(memory);
            Cpu.MapMemory(memory);
        }

        public void Withdraw(Memory memory)
        {
            memories.Remove(memory);
            Cpu.UnmapMemory(memory.GetRange());
        }

        public void Load(string elfPath, int seed)
        {
            Noise = new Random(seed);
            Firmware = new Firmware(this, elfPath);
            Barriers.Follow(Firmware);
            Loaded?.Invoke();
            ulong next = 0;
            foreach(var (address, size) in mapped.Append(new(uint.MaxValue, 0)).ToList())
            {
                if(address > next)
                {
                    _ = new Unmapped(this, (uint)next, (uint)(address - next));
                }
                next = (ulong)address + size;
            }
            pendingReset = ResetCause.PowerOn;
            ResetModels();
        }

        public void RequestReset(ResetCause cause)
        {
            if(!IsDown)
            {
                pendingReset = cause;
                // Renode grants a reset only at the end of its quantum.
                Cpu.Freeze();
                Machine.RequestReset();
            }
        }

        // For good.
        public void SwitchOff()
        {
            (pendingReset, IsSwitchedOff) = (ResetCause.PowerOn, true);
            Cpu.Freeze();
        }

        protected Memory AddRam(string name, uint address, uint size)
        {
            var ram = AddMemory(name, address, size);
            PowerOn += () => ram.FillWithNoise(Noise);
            return ram;
        }

        private static void CheckRange(Action<string> complain, string what, double hz, double lowest, double highest)
        {
            if(!(hz >= lowest && hz <= highest))
            {
                complain($"{what} is {hz:N0} Hz, outside {lowest:N0} to {highest:N0}");
            }
        }

        private Memory AddMemory(string name, uint address, uint size)
        {
            var backing = new MappedMemory(Machine, size, (int)size);
            Map(backing, address, size);
            backing.TouchSegment(0);
            memories.Add(new Memory(name, address, size, backing.GetSegment(0)));
            return memories.Last();
        }

        private void ResetModels()
        {
            if(IsSwitchedOff)
            {
                return;
            }
            LastReset = pendingReset ?? ResetCause.Software;
            ResetAt = Time.Now;
            Resets++;
            interrupts.Reset();
            if(LastReset == ResetCause.PowerOn)
            {
                PowerOn?.Invoke();
            }
            ChipReset?.Invoke();
            Firmware.ClearProgress();
            Cpu.VectorTableOffset = Code.Address;
            pendingReset = null;
            Cpu.Thaw();
        }

        private static readonly Regex Figures = new(@"0x[0-9A-Fa-f]+|[\d,.]+ (Hz|[mu]s)\b");

        private readonly CycleCounter cycleCounter;
        private readonly Interrupts interrupts;
        private readonly List<Memory> memories = new();
        private readonly SortedDictionary<uint, uint> mapped = new();
        private readonly HashSet<string> warnedOf = new();
        private ResetCause? pendingReset;
    }
}
