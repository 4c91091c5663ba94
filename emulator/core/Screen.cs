namespace Discade
{
    // The panel as the player sees it.
    public abstract class Screen
    {
        // A model raises this just before the picture changes.
        public event Action Changing;

        // Bytes that have gone down the wire to a panel that keeps its own picture, or else those
        // of each new frame that was put on show.
        public long BytesSent { get; protected set; }

        // From a frame's being put on show until its last pixel is on the glass.
        public virtual long ScanTime => 0;

        // Why nothing can be seen, or null.
        public abstract string WhyDark { get; }

        // Landscape RGB565 pixels, row by row, low byte first.
        public abstract byte[] Picture();

        protected void AboutToChange() => Changing?.Invoke();
    }
}
