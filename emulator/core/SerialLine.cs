namespace Discade
{
    // What the board has sent and the runner has not yet been given.
    public sealed class Heard
    {
        public Heard(Board board) => this.board = board;

        public List<byte> Bytes { get; } = new();

        // The ticks that had been run when the first byte came, since this was last set to null.
        public uint? FirstTick { get; set; }

        public void Add(byte value)
        {
            Bytes.Add(value);
            FirstTick ??= board.Firmware.Updated;
            lastAt = board.Time.Now;
        }

        // Whether whole lines have come, and then nothing more.
        public bool HasPaused() =>
            Bytes.LastOrDefault() == '\n' && board.Time.Now - lastAt > 3 * SerialLine.ByteTime;

        private readonly Board board;
        private long lastAt;
    }

    // The wire between a USART and the computer, at 115200 baud, 8N1. Bytes take their real time.
    public sealed class SerialLine
    {
        public const double Baud = 115200;
        public static readonly long ByteTime = Units.TimeOf(10, Baud);

        // `arrive` hands a byte to the USART, whether or not it is ready for one.
        public SerialLine(Board board, Action<byte> arrive)
        {
            FromBoard = new Heard(board);
            next = new Alarm(board, () =>
            {
                var value = toBoard.Dequeue();
                if(!board.IsDown)
                {
                    arrive(value);
                }
                SendNext();
            }, offChip: true);
        }

        // The USART adds to this.
        public Heard FromBoard { get; }

        public bool IsSending => toBoard.Count > 0;

        public void SendToBoard(IEnumerable<byte> bytes)
        {
            FromBoard.FirstTick = null;
            foreach(var value in bytes)
            {
                toBoard.Enqueue(value);
            }
            SendNext();
        }

        private void SendNext()
        {
            if(IsSending && !next.IsSet)
            {
                next.After(ByteTime);
            }
        }

        private readonly Queue<byte> toBoard = new();
        private readonly Alarm next;
    }
}
