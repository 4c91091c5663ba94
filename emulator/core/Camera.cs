namespace Discade
{
    // Photographs the panel at a moment when it holds one whole frame, and knows that frame's tick.
    public sealed class Camera
    {
        public Camera(Board board)
        {
            this.board = board;
            board.Screen.Changing += () =>
            {
                HasPicture();
                shownAtLastChange = board.Firmware.Shown;
            };
            board.ChipReset += () => (wanted, picture) = (0, null);
        }

        // Asks for the frame of the tick that was sampled last, or the first one drawn after it.
        public void Arm()
        {
            armed = true;
            wanted = board.Firmware.Sampled;
            picture = null;
        }

        public bool HasPicture()
        {
            // Once the panel has changed, it no longer holds the frame that the firmware last showed.
            var shown = board.Firmware.Shown;
            if(armed && picture == null && shown >= Math.Max(wanted, 1) && shown != shownAtLastChange)
            {
                (picture, tick, whyDark) = (board.Screen.Picture(), shown, board.Screen.WhyDark);
            }
            return picture != null;
        }

        // Returns the frame's tick.
        public uint Save(string path)
        {
            armed = false;
            if(picture == null || whyDark != null)
            {
                throw new RequestException(picture == null ? "the firmware finishes no frame" :
                    $"the screen is dark: {whyDark}");
            }
            File.WriteAllBytes(path, picture);
            return tick;
        }

        private readonly Board board;
        private bool armed;
        private uint wanted, tick, shownAtLastChange;
        private byte[] picture;
        private string whyDark;
    }
}
