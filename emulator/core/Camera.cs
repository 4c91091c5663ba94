namespace Discade
{
    // Photographs the panel at a moment when it holds one whole frame, and knows that frame's tick.
    // Only our firmware says when that is. For any other image it waits until the panel is at rest.
    public sealed class Camera
    {
        public Camera(Board board)
        {
            this.board = board;
            board.Screen.Changing += () =>
            {
                HasPicture();
                (shownAtLastChange, changedAt) = (board.Firmware.Shown, board.Time.Now);
            };
            board.ChipReset += () => (wanted, picture) = (0, null);
        }

        // Asks for the frame of the tick that was sampled last, or the first one drawn after it.
        public void Arm()
        {
            (armed, armedAt) = (true, board.Time.Now);
            wanted = board.Firmware.Sampled;
            picture = null;
        }

        public bool HasPicture()
        {
            if(armed && picture == null && (board.Firmware.IsOurs ? HoldsWantedFrame : IsAtRest))
            {
                (picture, tick, whyDark) = (board.Screen.Picture(), board.Firmware.Shown, board.Screen.WhyDark);
            }
            return picture != null;
        }

        // Returns the frame's tick.
        public uint Save(string path)
        {
            armed = false;
            if(picture == null || whyDark != null && board.Firmware.IsOurs)
            {
                throw new RequestException(picture == null ? "the firmware finishes no frame" :
                    $"the screen is dark: {whyDark}");
            }
            if(whyDark != null)
            {
                board.Caution($"the screen is dark: {whyDark}");
                Array.Clear(picture, 0, picture.Length);
            }
            File.WriteAllBytes(path, picture);
            return tick;
        }

        // Once the panel has changed, it no longer holds the frame that the firmware last showed.
        private bool HoldsWantedFrame =>
            board.Firmware.Shown >= Math.Max(wanted, 1) && board.Firmware.Shown != shownAtLastChange;

        private bool IsAtRest => board.Time.Now - changedAt >= Rest || board.Time.Now - armedAt >= LongestWait;

        private const long Rest = 3 * Units.Ms, LongestWait = 500 * Units.Ms;

        private readonly Board board;
        private long armedAt, changedAt;
        private bool armed;
        private uint wanted, tick, shownAtLastChange;
        private byte[] picture;
        private string whyDark;
    }
}
