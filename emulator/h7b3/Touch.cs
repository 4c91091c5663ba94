namespace Discade.H7
{
    // A finger on the glass. It keeps its number, the lowest that was free, until it lifts.
    public record Contact(int Number, int X, int Y);

    // The glass, whichever controller reads it.
    public sealed class TouchGlass
    {
        public TouchGlass(Board board)
        {
            this.board = board;
            board.PowerOn += () => poweredAt = board.Time.Now;
        }

        // In the order in which they came down. The list closes up when one lifts.
        public Contact[] Contacts { get; private set; } = { };

        // A data sheet allows a controller this long after power-on. ST's drivers do not wait, and
        // work, so only our own firmware is kept waiting.
        public bool Awake => board.Time.Now - poweredAt >= WakeTime || !board.Firmware.IsOurs;

        public void Touch(params (int X, int Y)?[] fingers)
        {
            down.RemoveAll(known => fingers[known.Finger] == null);
            for(var finger = 0; finger < fingers.Length; finger++)
            {
                if(fingers[finger] != null && !down.Exists(known => known.Finger == finger))
                {
                    down.Add((finger, Enumerable.Range(0, fingers.Length).Except(down.Select(known => known.Number)).First()));
                }
            }
            Contacts = down.Select(known =>
                new Contact(known.Number, fingers[known.Finger].Value.X, fingers[known.Finger].Value.Y)).ToArray();
        }

        private const long WakeTime = 300 * Units.Ms;

        private readonly Board board;
        private readonly List<(int Finger, int Number)> down = new();
        private long poweredAt;
    }

    // Its first axis runs down the screen.
    public sealed class Ft5336 : RegisterChip
    {
        public Ft5336(Board board, TouchGlass glass) : base(board, 0x38, 1) => this.glass = glass;

        protected override bool Awake => glass.Awake;

        protected override int Get(int register)
        {
            var contacts = glass.Contacts;
            everTouched |= contacts.Length > 0;
            if(register >= FirstPoint && contacts.ElementAtOrDefault((register - FirstPoint) / PointBytes) is Contact point)
            {
                return new[] { Held | point.Y >> 8, point.Y, point.Number << 4 | point.X >> 8, point.X, 0, 0 }[(register - FirstPoint) % PointBytes];
            }
            return register switch
            {
                Mode or Gesture => 0,
                Count => everTouched ? contacts.Length : 0xFF,
                Identity => 0x51,
                _ => settings.GetValueOrDefault(register, (byte)0xFF),
            };
        }

        protected override void Set(int register, byte value)
        {
            settings[register] = value;
            if(register is not (InterruptMode or >= FirstGestureLimit and <= LastGestureLimit))
            {
                Board.Caution($"FT5336: register 0x{register:X2} was written, which the panel's maker has set");
            }
        }

        private const int Mode = 0, Gesture = 1, Count = 2, FirstPoint = 3, FirstGestureLimit = 0x91,
            LastGestureLimit = 0x96, InterruptMode = 0xA4, Identity = 0xA8;
        private const int PointBytes = 6, Held = 0x80;

        private readonly TouchGlass glass;
        private readonly Dictionary<int, byte> settings = new();
        private bool everTouched;
    }

    // It keeps a report until that is acknowledged, and lists fingers by their numbers. Of fingers
    // that rest it reports seldom, so a driver that takes no news for a release is seen.
    public sealed class Gt911 : RegisterChip
    {
        public Gt911(Board board, TouchGlass glass, uint address) : base(board, address, 2) =>
            this.glass = glass;

        protected override bool Awake => glass.Awake;

        protected override int Get(int register)
        {
            var contacts = glass.Contacts.OrderBy(contact => contact.Number).ToArray();
            var due = contacts.Length > 0 && Board.Time.Now >= reportedAt + RestingInterval;
            if(register == Status && !unread && (due || !contacts.SequenceEqual(report)))
            {
                (report, reportedAt, unread) = (contacts, Board.Time.Now, true);
            }
            if(register >= FirstPoint && report.ElementAtOrDefault((register - FirstPoint) / PointBytes) is Contact point)
            {
                return new[] { point.Number, point.X, point.X >> 8, point.Y, point.Y >> 8, 0, 0, 0 }[(register - FirstPoint) % PointBytes];
            }
            return register switch
            {
                >= 0x8140 and <= 0x8142 => "911"[register - 0x8140],
                Status => unread ? 0x80 | report.Length : 0,
                _ => 0,
            };
        }

        protected override void Set(int register, byte value)
        {
            unread &= register != Status;
            if(register != Status || value != 0)
            {
                Board.Caution($"GT911: register 0x{register:X4} was written with {value}");
            }
        }

        private const int Status = 0x814E, FirstPoint = 0x814F, PointBytes = 8;
        private const long RestingInterval = 100 * Units.Ms;

        private readonly TouchGlass glass;
        private Contact[] report = { };
        private long reportedAt;
        private bool unread;
    }
}
