namespace Discade
{
    // The ILI9341's command interface, with its wake-up delays. With SPI pixels it is also the
    // screen, seen in landscape the way MADCTL 0xE8 draws.
    public sealed class Ili9341 : Screen
    {
        // `setUp` gives the last arguments that each command must have had by display-on, as in
        // "3A: 55; C0: 23". `pixelRates` are those above the rated 10 MHz that the board may use.
        public Ili9341(Board board, Wiring select, Wiring dataMode, Pin reset, string setUp,
            params double[] pixelRates)
        {
            (this.board, this.select, this.dataMode, this.reset) = (board, select, dataMode, reset);
            this.pixelRates = pixelRates;
            needed = setUp.Split(';').Select(step => Convert.FromHexString(step.Replace(":", "").Replace(" ", "")))
                .ToDictionary(bytes => bytes[0], bytes => bytes[1..]);
            select.Pin.Changed += () => ControlMoved?.Invoke("CS");
            dataMode.Pin.Changed += () => ControlMoved?.Invoke("D/C");
            reset.Changed += Restart;
            board.ChipReset += Restart;
            board.PowerOn += () => board.Noise.NextBytes(pixels);
        }

        public event Action<string> ControlMoved;

        // Raised before each transfer, for a board to check that no other part is listening.
        public event Action Addressed;

        public override string WhyDark => lit ? null : "the panel was never switched on";

        public override byte[] Picture() => (byte[])pixels.Clone();

        public void Receive(byte[] bytes, double hz)
        {
            select.Require();
            dataMode.Require();
            Addressed?.Invoke();
            Require(select.Pin.Level == false, "sent to while CS is high");
            Require(reset.Level == true, "sent to while RESET is not high");
            Require(hz <= RatedHz || awakeAt != null && pixelRates.Contains(hz), $"{hz:N0} Hz is too fast for it");
            BytesSent += bytes.Length;
            if(dataMode.Pin.Level == false)
            {
                Array.ForEach(bytes, Obey);
            }
            else if(command == MemoryWrite)
            {
                Paint(bytes);
            }
            else
            {
                arguments[command] = arguments[command].Concat(bytes).ToArray();
            }
        }

        private long Now => board.Time.Now;

        private void Require(bool holds, string otherwise)
        {
            if(!holds)
            {
                board.Violation($"ILI9341: {otherwise}");
            }
        }

        private void Restart()
        {
            Array.Fill(arguments, Array.Empty<byte>());
            (resetAt, awakeAt, lit, painted, command) = (Now, null, false, 0, 0);
        }

        private void Obey(byte code)
        {
            Require(Now - resetAt >= CommandDelay, "a command within 5 ms of a reset");
            Require(awakeAt == null || Now - awakeAt >= CommandDelay, "a command within 5 ms of sleep-out");
            command = code;
            arguments[code] = Array.Empty<byte>();
            switch(code)
            {
            case SoftwareReset:
                Restart();
                break;
            case SleepOut:
                Require(Now - resetAt >= WakeDelay, "sleep-out within 120 ms of a reset");
                awakeAt = Now;
                break;
            case DisplayOn:
                SwitchOn();
                break;
            case MemoryWrite:
                (left, right) = Range(ColumnRange);
                (top, bottom) = Range(RowRange);
                (x, y, highByte) = (left, top, null);
                break;
            }
        }

        private void SwitchOn()
        {
            Require(Now - awakeAt >= WakeDelay, "switched on within 120 ms of sleep-out");
            foreach(var (code, bytes) in needed)
            {
                Require(Memory.Same(arguments[code], bytes), $"command {code:X2} was given " +
                    $"[{Convert.ToHexString(arguments[code])}], not [{Convert.ToHexString(bytes)}]");
            }
            Require(pixelRates.Length == 0 || painted >= Width * Height, "switched on while its memory holds noise");
            lit = true;
        }

        private (int, int) Range(byte code) => arguments[code] is var a && a.Length == 4 ?
            (a[0] << 8 | a[1], a[2] << 8 | a[3]) : (0, -1);

        private void Paint(byte[] bytes)
        {
            var order = arguments[MemoryOrder].FirstOrDefault();
            var valid = left <= right && right < Width && top <= bottom && bottom < Height;
            Require(valid, "pixels were sent to a window that is not on the panel");
            Require((order & 0x3F) == LandscapeBgr && arguments[PixelFormat].FirstOrDefault() == SixteenBits,
                "pixels were sent, but not as 16-bit BGR in landscape");
            AboutToChange();
            for(var i = 0; valid && i < bytes.Length; i++)
            {
                if(highByte == null)
                {
                    highByte = bytes[i];
                    continue;
                }
                if(y > bottom)
                {
                    Require(false, "more pixels were sent than the window holds");
                    return;
                }
                var at = 2 * (((order & FlipColumns) != 0 ? y : Height - 1 - y) * Width +
                    ((order & FlipRows) != 0 ? x : Width - 1 - x));
                (pixels[at], pixels[at + 1], highByte) = (bytes[i], highByte.Value, null);
                (x, y) = x < right ? (x + 1, y) : (left, y + 1);
            }
            painted += bytes.Length / 2;
        }

        private const byte SoftwareReset = 0x01, SleepOut = 0x11, DisplayOn = 0x29, ColumnRange = 0x2A,
            RowRange = 0x2B, MemoryWrite = 0x2C, MemoryOrder = 0x36, PixelFormat = 0x3A;
        private const int FlipRows = 0x80, FlipColumns = 0x40, LandscapeBgr = 0x28, SixteenBits = 0x55;
        private const int Width = 320, Height = 240;
        private const long CommandDelay = 5 * Units.Ms, WakeDelay = 120 * Units.Ms;
        private const double RatedHz = 10 * Units.MHz;

        private readonly Board board;
        private readonly Wiring select, dataMode;
        private readonly Pin reset;
        private readonly double[] pixelRates;
        private readonly Dictionary<byte, byte[]> needed;
        private readonly byte[][] arguments = new byte[256][];
        private readonly byte[] pixels = new byte[2 * Width * Height];
        private long resetAt, painted;
        private long? awakeAt;
        private bool lit;
        private byte command;
        private byte? highByte;
        private int left, right, top, bottom, x, y;
    }
}
