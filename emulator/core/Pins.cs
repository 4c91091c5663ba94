namespace Discade
{
    public enum PinMode { Input, Output, Alternate, Analog }

    public enum Pull { None, Up, Down }

    // How a pin is set up, or must be. A null in a requirement accepts anything.
    public record PinSetup(PinMode Mode, uint Function = 0, Pull? Pull = Discade.Pull.None,
        bool OpenDrain = false, uint Speed = 0)
    {
        public static readonly PinSetup Output = new(PinMode.Output, Pull: null);
        public static readonly PinSetup Analog = new(PinMode.Analog);

        public static PinSetup Input(Pull? pull) => new(PinMode.Input, Pull: pull);

        public static PinSetup Alternate(uint function, uint speed = 0) =>
            new(PinMode.Alternate, function, Speed: speed);

        public bool Drives => Mode is PinMode.Output or PinMode.Alternate;

        // A faster pin than the one asked for will do.
        public bool Meets(PinSetup needed) => Mode == needed.Mode &&
            (needed.Pull == null || Pull == needed.Pull) &&
            (Mode != PinMode.Alternate || Function == needed.Function) &&
            (!Drives || OpenDrain == needed.OpenDrain && Speed >= needed.Speed);

        public override string ToString() =>
            (Mode == PinMode.Alternate ? $"AF{Function}" : Mode.ToString().ToLower()) +
            (Pull == null ? "" : $", pull {Pull.ToString().ToLower()}") +
            (Drives ? $", {(OpenDrain ? "open drain" : "push-pull")}, speed {Speed}" : "");
    }

    public sealed class Pin
    {
        public Pin(string name) => Name = name;

        public string Name { get; }
        public PinSetup Setup { get; private set; } = PinSetup.Input(Pull.None);

        // The level that a part on the board puts on the pin, if any.
        public bool? External { get; set; }

        // The level that the chip puts on it as a plain output, if any.
        public bool? Driven { get; private set; }

        // Raised when Driven changes.
        public event Action Changed;

        // Null when the pin floats.
        public bool? Level => Driven ?? External ??
            (Setup.Pull == Pull.None ? null : Setup.Pull == Pull.Up);

        // The modes in which the board's wiring lets the chip drive this pin.
        public HashSet<PinMode> MayDrive { get; } = new();

        public void Update(PinSetup setup, bool output)
        {
            var before = Driven;
            Setup = setup;
            Driven = setup.Mode == PinMode.Output && !(setup.OpenDrain && output) ? output : null;
            if(Driven != before)
            {
                Changed?.Invoke();
            }
        }
    }

    // Pins that serve one purpose, and the set-up that it needs.
    public sealed class Wiring
    {
        public Wiring(Board board, string purpose, Pin[] pins, PinSetup needed)
        {
            this.board = board;
            this.purpose = purpose;
            this.needed = needed;
            Pins = pins;
        }

        public Pin[] Pins { get; }
        public Pin Pin => Pins[0];

        // Call it at each use: it is cheap until a pin's set-up changes. A wrong mode or function is a
        // violation; a wrong pull, speed or kind of output is a caution.
        public void Require() => Check(strict: true);

        // The same, where any difference is only a caution.
        public void Prefer() => Check(strict: false);

        private void Check(bool strict)
        {
            if(checkedVersion == board.Pins.Version)
            {
                return;
            }
            checkedVersion = board.Pins.Version;
            foreach(var pin in Pins.Where(p => !p.Setup.Meets(needed)))
            {
                var what = $"{pin.Name} ({purpose}) is [{pin.Setup}] but must be [{needed}]";
                var connected = pin.Setup.Mode == needed.Mode &&
                    (needed.Mode != PinMode.Alternate || pin.Setup.Function == needed.Function);
                (strict && !connected ? (Action<string>)board.Violation : board.Caution)(what);
            }
        }

        private readonly Board board;
        private readonly string purpose;
        private readonly PinSetup needed;
        private int checkedVersion = -1;
    }

    // Every pin of the chip, by names such as "PB3". Driving one that is not wired is a violation.
    public sealed class Pins
    {
        public Pins(Board board) => this.board = board;

        public int Version { get; set; }

        public Pin this[string name] =>
            pins.TryGetValue(name, out var pin) ? pin : pins[name] = new Pin(name);

        // `names` is a list such as "PB3 PE7-15".
        public Wiring Wire(string purpose, string names, PinSetup needed)
        {
            var wired = names.Split(' ').SelectMany(Expand).ToArray();
            foreach(var pin in wired)
            {
                pin.MayDrive.Add(needed.Mode);
            }
            return new Wiring(board, purpose, wired, needed);
        }

        private IEnumerable<Pin> Expand(string range)
        {
            var ends = range.Substring(2).Split('-').Select(int.Parse).ToArray();
            return Enumerable.Range(ends[0], ends.Last() - ends[0] + 1)
                .Select(number => this[range.Substring(0, 2) + number]);
        }

        private readonly Board board;
        private readonly Dictionary<string, Pin> pins = new();
    }
}
