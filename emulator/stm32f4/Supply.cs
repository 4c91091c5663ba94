namespace Discade.F4
{
    using System.Globalization;

    // The board's 3 V supply, which a script can set lower, or let fall until the chip resets.
    public sealed class Supply
    {
        public Supply(Board board)
        {
            this.board = board;
            gone = new Alarm(board, () => board.RequestReset(ResetCause.PowerOn), offChip: true);
            board.PowerOn += gone.Cancel;
            board.Parts["supply at"] = volts => restingVolts = Number(volts, ResetVolts, 3.6, "volts");
            board.Parts["supply falls"] = ms =>
            {
                fallTime = (long)(Number(ms, 1, 60000, "milliseconds") * Units.Ms);
                gone.After(fallTime);
            };
        }

        public double Volts => !gone.IsSet ? restingVolts :
            ResetVolts + (restingVolts - ResetVolts) * (gone.Due - board.Time.Now) / fallTime;

        private static double Number(string text, double lowest, double highest, string unit) =>
            double.TryParse(text, NumberStyles.Float, CultureInfo.InvariantCulture, out var number) &&
            number >= lowest && number <= highest ? number :
            throw new RequestException(FormattableString.Invariant($"give {lowest} to {highest} {unit}, not '{text}'"));

        private const double ResetVolts = 1.7;

        private readonly Board board;
        private readonly Alarm gone;
        private double restingVolts = 3.0;
        private long fallTime;
    }
}
