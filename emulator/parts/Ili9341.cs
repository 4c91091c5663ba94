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
            select.Pin.Changed += () =>
            {
                outOfStep &= select.Pin.Level == false;
                ControlMoved?.Invoke("CS");
            };
            dataMode.Pin.Changed += () => ControlMoved?.Invoke("D/C");
            reset.Changed += () =>
            {
                Prefer(reset.Level != true || Now - resetAt >= ResetPulse, "RESET was low for under 10 us");
                Restart();
            };
            board.ChipReset += Restart;
            board.Parts["panel glitch"] = _ => outOfStep = select.Pin.Level == false;
            board.PowerOn += () => board.Noise.NextBytes(pixels);
        }

        public event Action<string> ControlMoved;

        // Raised before each transfer, for a board to check that no other part is listening.
        public event Action Addressed;

        public override string WhyDark => lit ? null : "the panel is not switched on";

        // A row of the memory, and a line of the glass, is a column of the picture, counted from the right.
        public override byte[] Picture()
        {
            var picture = new byte[pixels.Length];
            for(var line = 0; line < Width; line++)
            {
                var (to, from) = (2 * (Width - 1 - line), 2 * (Width - 1 - RowShownOn(line)));
                for(; to < picture.Length; to += 2 * Width, from += 2 * Width)
                {
                    (picture[to], picture[to + 1]) = (pixels[from], pixels[from + 1]);
                }
            }
            return picture;
        }

        public void Receive(byte[] bytes, double hz)
        {
            select.Require();
            dataMode.Require();
            Addressed?.Invoke();
            // After a stray edge on the clock it misreads every byte, until CS starts the count again.
            if(!Prefer(select.Pin.Level == false, "sent to while CS is high") ||
                !Prefer(reset.Level == true, "sent to while RESET is not high") || outOfStep)
            {
                return;
            }
            Prefer(hz <= RatedHz || awakeAt != null && pixelRates.Contains(hz), "SCK is too fast for it");
            BytesSent += bytes.Length;
            if(dataMode.Pin.Level == false)
            {
                Array.ForEach(bytes, Obey);
            }
            else if(command is MemoryWrite or WriteMore)
            {
                Paint(bytes);
            }
            else
            {
                arguments[command] = arguments[command].Concat(bytes).ToArray();
                TakeScrollArguments();
            }
        }

        private long Now => board.Time.Now;

        private bool Prefer(bool holds, string otherwise)
        {
            if(!holds)
            {
                board.Caution($"ILI9341: {otherwise}");
            }
            return holds;
        }

        private void Restart()
        {
            Array.Fill(arguments, Array.Empty<byte>());
            (resetAt, awakeAt, lit, outOfStep, painted, command) = (Now, null, false, false, 0, 0);
            (scrollStart, fixedTop, scrolledRows) = (null, 0, Width);
        }

        private void Obey(byte code)
        {
            Prefer(Now - resetAt >= CommandDelay, "a command within 5 ms of a reset");
            Prefer(awakeAt == null || Now - awakeAt >= CommandDelay, "a command within 5 ms of sleep-out");
            command = code;
            arguments[code] = Array.Empty<byte>();
            switch(code)
            {
            case SoftwareReset:
                Restart();
                break;
            case SleepOut:
                Prefer(Now - resetAt >= WakeDelay, "sleep-out within 120 ms of a reset");
                awakeAt = Now;
                break;
            case DisplayOn:
                SwitchOn();
                break;
            case DisplayOff:
                lit = false;
                break;
            case NormalMode or PartialMode:
                scrollStart = null;
                break;
            case MemoryWrite:
                (left, right) = Range(ColumnRange, Height);
                (top, bottom) = Range(RowRange, Width);
                (x, y, pixelBytes) = (left, top, 0);
                break;
            }
        }

        // Vertical Scrolling Definition and Vertical Scrolling Start Address; the second starts the scrolling.
        private void TakeScrollArguments()
        {
            var bytes = arguments[command];
            int Word(int index) => bytes[2 * index] << 8 | bytes[2 * index + 1];
            if(command == ScrollArea && bytes.Length == 6 &&
                Prefer(Word(0) + Word(1) + Word(2) == Width, "the scrolling area and the fixed ones are not 320 lines"))
            {
                (fixedTop, scrolledRows) = (Word(0), Word(1));
            }
            if(command == ScrollStart && bytes.Length == 2 && Prefer(Word(0) >= fixedTop &&
                Word(0) < fixedTop + scrolledRows, "the scroll starts outside the scrolling area"))
            {
                AboutToChange();
                scrollStart = Word(0);
            }
        }

        // The start address is the row shown on the first line after the top fixed area. Lines and rows count
        // from the other end under MADCTL's ML; its MY, MX and MV affect only writing.
        private int RowShownOn(int line)
        {
            var fromBottom = (arguments[MemoryOrder].FirstOrDefault() & RefreshUpwards) != 0;
            int Counted(int index) => fromBottom ? Width - 1 - index : index;
            var inArea = Counted(line) - fixedTop;
            return scrollStart is int start && inArea >= 0 && inArea < scrolledRows ?
                Counted(fixedTop + (inArea + Math.Max(start - fixedTop, 0)) % scrolledRows) : line;
        }

        private void SwitchOn()
        {
            Prefer(Now - awakeAt >= WakeDelay, "switched on within 120 ms of sleep-out");
            foreach(var (code, bytes) in needed)
            {
                Prefer(Memory.Same(arguments[code], bytes), $"command {code:X2} was given " +
                    $"[{Convert.ToHexString(arguments[code])}], not [{Convert.ToHexString(bytes)}]");
            }
            Prefer(pixelRates.Length == 0 || painted >= Width * Height, "switched on while its memory holds noise");
            lit = awakeAt != null;
        }

        private (int, int) Range(byte code, int lengthAtReset) => arguments[code] is var a && a.Length >= 4 ?
            (a[0] << 8 | a[1], a[2] << 8 | a[3]) : (0, lengthAtReset - 1);

        private void Paint(byte[] bytes)
        {
            var order = arguments[MemoryOrder].FirstOrDefault();
            var sixteen = (arguments[PixelFormat].FirstOrDefault() & 7) == SixteenBits;
            var (columns, rows) = (order & SwapAxes) != 0 ? (Width, Height) : (Height, Width);
            Prefer(left <= right && right < columns && top <= bottom && bottom < rows,
                "pixels were sent to a window that is not on the panel");
            Prefer((order & (SwapAxes | BlueFirst)) == (SwapAxes | BlueFirst) && sixteen,
                "pixels were sent, but not as 16-bit BGR in landscape");
            AboutToChange();
            foreach(var value in bytes)
            {
                pixel = pixel << 8 | value;
                if(++pixelBytes < (sixteen ? 2 : 3))
                {
                    continue;
                }
                y = Prefer(y <= bottom, "more pixels were sent than the window holds") ? y : top;
                if(x < columns && y < rows)
                {
                    Put(order, sixteen ? pixel : pixel.Field(23, 19) << 11 | pixel.Field(15, 10) << 5 | pixel.Field(7, 3));
                }
                (x, y, pixelBytes) = x < right ? (x + 1, y, 0) : (left, y + 1, 0);
            }
        }

        // The glass has blue first, so without BlueFirst red and blue change places.
        private void Put(byte order, uint colour)
        {
            colour = (order & BlueFirst) != 0 ? colour : colour.Field(4, 0) << 11 | colour & 0x7E0 | colour.Field(15, 11);
            var (along, across) = (order & SwapAxes) != 0 ? (x, y) : (y, x);
            var at = 2 * (((order & FlipColumns) != 0 ? across : Height - 1 - across) * Width +
                ((order & FlipRows) != 0 ? along : Width - 1 - along));
            (pixels[at], pixels[at + 1]) = ((byte)colour, (byte)(colour >> 8));
            painted++;
        }

        private const byte SoftwareReset = 0x01, SleepOut = 0x11, DisplayOff = 0x28, DisplayOn = 0x29,
            ColumnRange = 0x2A, RowRange = 0x2B, MemoryWrite = 0x2C, MemoryOrder = 0x36, PixelFormat = 0x3A,
            WriteMore = 0x3C, PartialMode = 0x12, NormalMode = 0x13, ScrollArea = 0x33, ScrollStart = 0x37;
        private const int FlipRows = 0x80, FlipColumns = 0x40, SwapAxes = 0x20, BlueFirst = 0x08, SixteenBits = 5;
        private const int RefreshUpwards = 0x10;
        private const int Width = 320, Height = 240;
        private const long CommandDelay = 5 * Units.Ms, WakeDelay = 120 * Units.Ms, ResetPulse = 10 * Units.Us;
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
        private bool lit, outOfStep;
        private byte command;
        private uint pixel;
        private int? scrollStart;
        private int fixedTop, scrolledRows = Width;
        private int left, right, top, bottom, x, y, pixelBytes;
    }
}
