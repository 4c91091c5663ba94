namespace Discade
{
    // The wire between a USART and the computer, at 115200 baud, 8N1. Bytes take their real time.
    public sealed class SerialLine
    {
        public const double Baud = 115200;
        public static readonly long ByteTime = Units.TimeOf(10, Baud);

        // `arrive` hands a byte to the USART, whether or not it is ready for one.
        public SerialLine(Board board, Action<byte> arrive)
        {
            next = new Alarm(board, () =>
            {
                arrive(toBoard.Dequeue());
                SendNext();
            }, offChip: true);
        }

        // The USART adds to this.
        public List<byte> FromBoard { get; } = new();

        public bool IsSending => toBoard.Count > 0;

        public void SendToBoard(IEnumerable<byte> bytes)
        {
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
