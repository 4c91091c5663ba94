namespace Discade.H7
{
    // An I2C part that is written an index, and then reads or writes registers from there on.
    public abstract class RegisterChip : II2cDevice
    {
        protected RegisterChip(Board board, uint address, int indexBytes) =>
            (Board, this.address, this.indexBytes) = (board, address, indexBytes);

        public bool Start(uint called, bool reading)
        {
            indexBytesDue = reading ? 0 : indexBytes;
            return called == address && Awake;
        }

        public void Write(byte value)
        {
            if(indexBytesDue == 0)
            {
                Set(index++, value);
                return;
            }
            index = (indexBytesDue-- == indexBytes ? 0 : index << 8) | value;
        }

        public byte Read() => (byte)Get(index++);

        public void Stop()
        {
        }

        protected Board Board { get; }
        protected abstract bool Awake { get; }
        protected abstract int Get(int register);
        protected abstract void Set(int register, byte value);

        private readonly uint address;
        private readonly int indexBytes;
        private int index, indexBytesDue;
    }

    // The glass, whichever controller reads it. Either takes a while to wake after power-on.
    public sealed class TouchGlass
    {
        public TouchGlass(Board board)
        {
            this.board = board;
            board.PowerOn += () => poweredAt = board.Time.Now;
        }

        public Input Finger { get; set; } = new();
        public bool Awake => board.Time.Now - poweredAt >= WakeTime;

        private const long WakeTime = 300 * Units.Ms;

        private readonly Board board;
        private long poweredAt;
    }

    // Its first axis runs down the screen.
    public sealed class Ft5336 : RegisterChip
    {
        public Ft5336(Board board, TouchGlass glass) : base(board, 0x38, 1) => this.glass = glass;

        protected override bool Awake => glass.Awake;

        protected override int Get(int register)
        {
            var finger = glass.Finger;
            everTouched |= finger.Touching;
            return register switch
            {
                0x02 => finger.Touching ? 1 : everTouched ? 0 : 0xFF,
                0x03 => (finger.Touching ? Held : Lifted) | finger.TouchY >> 8,
                0x04 => finger.TouchY,
                0x05 => FingerNumber | finger.TouchX >> 8,
                0x06 => finger.TouchX,
                0xA8 => 0x51,
                _ => 0xFF,
            };
        }

        protected override void Set(int register, byte value) =>
            Board.Violation($"FT5336: register 0x{register:X2} was written");

        private const int Lifted = 0x40, Held = 0x80, FingerNumber = 0x10;

        private readonly TouchGlass glass;
        private bool everTouched;
    }

    // It keeps a report until that is acknowledged. Of a finger that rests it reports seldom, so a
    // driver that takes no news for a release is seen.
    public sealed class Gt911 : RegisterChip
    {
        public Gt911(Board board, TouchGlass glass, uint address) : base(board, address, 2) =>
            this.glass = glass;

        protected override bool Awake => glass.Awake;

        protected override int Get(int register)
        {
            var finger = glass.Finger;
            var due = finger.Touching && Board.Time.Now >= reportedAt + RestingInterval;
            if(register == Status && !unread && (due || Place(finger) != Place(report)))
            {
                (report, reportedAt, unread) = (finger, Board.Time.Now, true);
            }
            return register switch
            {
                >= 0x8140 and <= 0x8142 => "911"[register - 0x8140],
                Status => unread ? 0x80 | (report.Touching ? 1 : 0) : 0,
                0x8150 => report.TouchX,
                0x8151 => report.TouchX >> 8,
                0x8152 => report.TouchY,
                0x8153 => report.TouchY >> 8,
                _ => 0,
            };
        }

        protected override void Set(int register, byte value)
        {
            unread = false;
            if(register != Status || value != 0)
            {
                Board.Violation($"GT911: register 0x{register:X4} was written with {value}");
            }
        }

        private static (int, int)? Place(Input finger) => finger.Touching ? (finger.TouchX, finger.TouchY) : null;

        private const int Status = 0x814E;
        private const long RestingInterval = 100 * Units.Ms;

        private readonly TouchGlass glass;
        private Input report = new();
        private long reportedAt;
        private bool unread;
    }

    public sealed class Cs42l51 : RegisterChip
    {
        public Cs42l51(Board board) : base(board, 0x4A, 1)
        {
            run = board.Pins.Wire("codec reset", "PG3", PinSetup.Output).Pin;
            run.Changed += () =>
            {
                (releasedAt, configured) = (board.Time.Now, false);
                Array.Clear(registers, 0, registers.Length);
                (registers[0x01], registers[0x03], registers[0x08]) = (0xD9, 0xAE, 0x60);
                Array.Fill(registers, (byte)0x80, 0x0E, 4);
            };
            board.ChipReset += () => HasClocks = false;
        }

        public bool Fitted { get; set; } = true;
        public bool HasClocks { get; set; }

        // Why the headphones are silent, or null.
        public string WhySilent =>
            !Awake || !configured ? "it was not set up" :
            (registers[0x02] & 0x61) != 0 ? "it is in standby, or its DACs are off" :
            (registers[0x03] & 0x80) == 0 || (registers[0x04] & 0x78) != 0x08 ? "it is not an I2S slave" :
            (registers[0x08] & 0x03) != 0 || ((registers[0x10] | registers[0x11]) & 0x80) != 0 ? "it is muted" :
            null;

        protected override bool Awake => Fitted && run.Driven == true && Board.Time.Now - releasedAt >= Units.Ms;

        protected override int Get(int register) => registers[register & 0x7F];

        protected override void Set(int register, byte value)
        {
            if(!configured && (register != 0x02 || value % 2 == 0 || Board.Time.Now - releasedAt > 10 * Units.Ms))
            {
                Board.Violation("CS42L51: it was not put in standby within 10 ms of its reset");
            }
            if(!HasClocks)
            {
                Board.Violation("CS42L51: set up before its clocks run");
            }
            configured = true;
            registers[register & 0x7F] = value;
        }

        private readonly Pin run;
        private readonly byte[] registers = new byte[0x80];
        private long releasedAt;
        private bool configured;
    }
}
