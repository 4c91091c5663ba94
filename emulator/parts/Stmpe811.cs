namespace Discade
{
    // The STMPE811 resistive touch controller. Its readings are noisy, and as the finger lifts it
    // gives one that is far off.
    public sealed class Stmpe811 : II2cDevice
    {
        public Stmpe811(Board board)
        {
            this.board = board;
            board.PowerOn += Restart;
        }

        public event Action Addressed;

        public bool Absent { get; set; }

        // The true 12-bit readings, or null when nothing presses on the panel.
        public void Press((int X, int Y)? reading)
        {
            if(reading == null && finger != null)
            {
                stray = (Away(finger.Value.X), Away(finger.Value.Y));
                strayUntil = Now + StrayTime;
            }
            finger = reading;
        }

        public bool Start(uint address, bool reading)
        {
            Addressed?.Invoke();
            indexNext = !reading;
            return !Absent && address == Address;
        }

        public void Write(byte value)
        {
            if(indexNext)
            {
                (index, indexNext) = (value, false);
                return;
            }
            Require(index == SystemControl1 || Now - resetAt >= ResetTime, "written to within 2 ms of its reset");
            if(index == SystemControl1 && (value | registers[index]).Bit(SoftReset))
            {
                Restart();
                resetAt = Now;
            }
            if(index == FifoStatus)
            {
                emptiedAt = Now;
            }
            registers[index++] = value;
            Require(index - 1 != TouchControl || (value & 1) == 0 || IsSetUp,
                "touch was enabled with its clocks off, its pins as GPIO or its ADC not at 12 bits");
        }

        public byte Read()
        {
            if(index == FifoData)
            {
                return NextDataByte();
            }
            return index++ switch
            {
                TouchControl => (byte)(registers[TouchControl] & 0x7F | (Reading != null ? 0x80u : 0)),
                FifoSize => (byte)Waiting,
                var other => (byte)registers[other],
            };
        }

        public void Stop()
        {
        }

        private long Now => board.Time.Now;

        private bool IsSetUp => (registers[SystemControl2] & 3) == 0 && registers[PinFunctions] >> 4 == 0 &&
            registers[AdcControl1].Bit(3);

        private (int X, int Y)? Reading => !registers[TouchControl].Bit(0) ? null :
            finger ?? (Now < strayUntil ? stray : null);

        private long Waiting => Reading == null || registers[FifoStatus].Bit(0) ? 0 :
            Math.Min((Now - emptiedAt) / SampleTime, FifoSamples);

        private static int Away(int level) => level < 2048 ? level + StrayCounts : level - StrayCounts;

        private byte NextDataByte()
        {
            if(data.Count == 0)
            {
                int Noisy(int level) => Math.Clamp(level + board.Noise.Next(-NoiseCounts, NoiseCounts + 1), 0, 4095);
                var (x, y) = Waiting > 0 ? (Noisy(Reading.Value.X), Noisy(Reading.Value.Y)) : (0, 0);
                var sample = new[] { (byte)(x >> 4), (byte)(x << 4 | y >> 8), (byte)y, Pressure };
                data = new Queue<byte>(sample.Take(registers[TouchControl].Bit(1) ? 3 : 4));
                emptiedAt = Now - Math.Max(Waiting - 1, 0) * SampleTime;
                strayUntil = finger == null ? 0 : strayUntil;
            }
            return data.Dequeue();
        }

        private void Restart()
        {
            Array.Clear(registers, 0, registers.Length);
            (registers[0], registers[1]) = (0x08, 0x11);
            (registers[SystemControl2], registers[AdcControl1]) = (0x0F, 0x1C);
            data.Clear();
        }

        private void Require(bool holds, string otherwise)
        {
            if(!holds)
            {
                board.Violation($"STMPE811: {otherwise}");
            }
        }

        private const uint Address = 0x41;
        private const byte SystemControl1 = 0x03, SystemControl2 = 0x04, PinFunctions = 0x17,
            AdcControl1 = 0x20, TouchControl = 0x40, FifoStatus = 0x4B, FifoSize = 0x4C, FifoData = 0xD7;
        private const byte Pressure = 0x40;
        private const int SoftReset = 1, FifoSamples = 128, NoiseCounts = 12, StrayCounts = 700;
        private const long SampleTime = 3 * Units.Ms, StrayTime = 25 * Units.Ms, ResetTime = 2 * Units.Ms;

        private readonly Board board;
        private readonly uint[] registers = new uint[256];
        private Queue<byte> data = new();
        private (int X, int Y)? finger, stray;
        private long strayUntil, emptiedAt, resetAt = -ResetTime;
        private byte index;
        private bool indexNext;
    }
}
