namespace Discade.H7
{
    // The microSD slot, and what a script can do to the card in it.
    public sealed class CardSlot
    {
        public CardSlot(Board board)
        {
            this.board = board;
            Detect = board.Pins.Wire("card detect", "PI8", PinSetup.Input(Pull.Up));
            board.PowerOn += () => Card?.Restart();
            board.Parts["card insert"] = Insert;
            board.Parts["card eject"] = _ => Eject();
            board.Parts["card pull-at-write"] = count => writesUntilPulled = BoardH7b3.Number(count, int.MaxValue);
            board.Parts["card write-ms"] = ms => writeTime = BoardH7b3.Number(ms, LongestMs) * Units.Ms;
            board.Parts["card stall-ms"] = ms => nextWriteTime = BoardH7b3.Number(ms, LongestMs) * Units.Ms;
            board.Parts["card crc-errors"] = count => blocksToGarble = BoardH7b3.Number(count, int.MaxValue);
            board.Parts["card garble-reply"] = count => repliesUntilGarbled = BoardH7b3.Number(count, int.MaxValue);
        }

        public Wiring Detect { get; }
        public SdCard Card { get; private set; }

        // Each is called as such a thing crosses the bus.
        public bool GarblesBlock() => blocksToGarble > 0 && blocksToGarble-- > 0;
        public bool GarblesReply() => repliesUntilGarbled > 0 && --repliesUntilGarbled == 0;

        public void BeginSectorWrite()
        {
            if(writesUntilPulled > 0 && --writesUntilPulled == 0)
            {
                Eject();
            }
        }

        // An empty path puts the last card back.
        private void Insert(string path)
        {
            Eject();
            Card = new SdCard(board, path != "" ? path : lastPath ?? throw new RequestException("name the card's image"),
                TakeWriteTime);
            lastPath = Card.Path;
            Detect.Pin.External = false;
        }

        private void Eject()
        {
            Card?.Close();
            (Card, Detect.Pin.External) = (null, null);
        }

        private long TakeWriteTime()
        {
            var time = nextWriteTime ?? writeTime;
            nextWriteTime = null;
            return time;
        }

        private const int LongestMs = 60000;

        private readonly Board board;
        private string lastPath;
        private long writeTime = 1500 * Units.Us;
        private long? nextWriteTime;
        private int writesUntilPulled, blocksToGarble, repliesUntilGarbled;
    }
}
