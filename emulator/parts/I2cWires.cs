namespace Discade
{
    // An I2C bus's two wires while software drives them, as it must to free a part that was cut off
    // in mid-byte: that part holds SDA low until it is clocked on, and then waits for a stop.
    public sealed class I2cWires
    {
        public I2cWires(Board board, Pin scl, Pin sda)
        {
            (this.board, this.scl, this.sda) = (board, scl, sda);
            scl.External = sda.External = true;
            scl.Changed += ClockMoved;
            sda.Changed += DataMoved;
        }

        public void HoldSda(int pulses) => (sda.External, pulsesLeft, needsStop) = (false, pulses, true);

        public void Release() => (sda.External, pulsesLeft, needsStop) = (true, 0, false);

        // Call as a transfer starts.
        public void CheckStopped() => Prefer(!needsStop, "a part that was cut off in mid-byte was never sent a stop");

        private void ClockMoved()
        {
            Move();
            // A part takes a low SDA for an acknowledgement, and goes on sending.
            if(scl.Driven == false && sda.Driven == null && pulsesLeft > 0 && --pulsesLeft == 0)
            {
                sda.External = true;
            }
        }

        private void DataMoved()
        {
            Move();
            var clockHigh = scl.Level == true;
            Prefer(!clockHigh || sda.Driven == null, "SDA was pulled low while SCL is high, which is a start");
            needsStop &= !(clockHigh && sda.Level == true);
        }

        private void Move()
        {
            Prefer(scl.Driven != true && sda.Driven != true, "a wire is pushed high, against any part that holds it low");
            Prefer(board.Time.Now - movedAt >= ShortestLevel, "software moves its wires faster than a part can follow");
            movedAt = board.Time.Now;
        }

        private void Prefer(bool holds, string otherwise)
        {
            if(!holds)
            {
                board.Caution($"I2C: {otherwise}");
            }
        }

        // The least that fast mode lets SCL stay low.
        private const long ShortestLevel = 1300;

        private readonly Board board;
        private readonly Pin scl, sda;
        private int pulsesLeft;
        private long movedAt = -ShortestLevel;
        private bool needsStop;
    }
}
