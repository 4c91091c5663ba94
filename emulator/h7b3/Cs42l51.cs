namespace Discade.H7
{
    // The codec and the headphones. Solder bridges join it to one transmitter. Nobody knows which
    // the factory chose, so it hears either until a script says.
    public sealed class Cs42l51 : RegisterChip
    {
        public Cs42l51(Board board) : base(board, 0x4A, 1)
        {
            run = board.Pins.Wire("codec reset", "PG3", PinSetup.Output).Pin;
            run.Changed += FollowReset;
            board.Parts["codec remove"] = _ => fitted = false;
            board.Parts["codec wire"] = name => joined =
                Feeds.Find(feed => feed.Name.Equals(name, StringComparison.OrdinalIgnoreCase)) ??
                throw new RequestException("the codec can be wired to i2s6 or sai1");
        }

        public List<Transmitter> Feeds { get; } = new();

        public void ClocksStarted(Transmitter feed)
        {
            Board.RequireRange("the sample rate", feed.FrameHz, 4 * Units.KHz, 100 * Units.KHz);
            var nearest = UsualRates.OrderBy(rate => Math.Abs(rate - feed.FrameHz)).First();
            Board.PreferRate("the sample rate", feed.FrameHz, nearest, 0.001);
            Board.Speaker.SampleHz = Math.Abs(feed.FrameHz / nearest - 1) <= 0.001 ? nearest : feed.FrameHz;
            Prefer(Feeds.All(other => other == feed || other.FrameHz == 0), "both of its feeds are running");
            Prefer(Feeds.All(other => other == feed || !other.Wiring.Pins.Any(pin => pin.Setup.Drives)),
                "both of its feeds drive it");
        }

        public void ClocksStopped() => Prefer(WhySilent != null, "its clocks stopped while it plays, which pops");

        // 16-bit samples, left and right in turn.
        public void Play(Transmitter feed, byte[] frames)
        {
            var (reaches, whySilent) = (fitted && (joined ?? feed) == feed, WhySilent);
            for(var at = 0; at < frames.Length; at += 4)
            {
                var mean = (BitConverter.ToInt16(frames, at) + BitConverter.ToInt16(frames, at + 2)) / 2;
                Board.Speaker.Samples.Add((short)(reaches && whySilent == null ? mean : 0));
                if(mean != 0 && reaches && whySilent != null && Board.Time.Now - resetChangedAt > Units.Second / 2)
                {
                    Board.Caution($"the codec is sent sound, but {whySilent}");
                }
            }
        }

        protected override bool Awake => fitted && run.Driven == true && Board.Time.Now - resetChangedAt >= Units.Ms;

        protected override int Get(int register) => registers[register & 0x7F];

        protected override void Set(int register, byte value)
        {
            var standby = register == Power && value % 2 == 1;
            Prefer(configured || standby && Board.Time.Now - resetChangedAt <= 10 * Units.Ms,
                "it was not put in standby within 10 ms of its reset");
            Prefer(register != Power || standby || Feeds.Any(feed => feed.FrameHz > 0), "it left standby before its clocks run");
            configured = true;
            registers[register & 0x7F] = value;
        }

        // Why the headphones are silent, or null.
        private string WhySilent =>
            !Awake || !configured ? "it was not set up" :
            (registers[Power] & 0x61) != 0 ? "it is in standby, or its DACs are off" :
            (registers[0x03] & 0x80) == 0 || (registers[0x04] & 0x78) != 0x08 ? "it is not an I2S slave" :
            (registers[0x08] & 0x03) != 0 || ((registers[0x10] | registers[0x11]) & 0x80) != 0 ? "it is muted" :
            null;

        private void FollowReset()
        {
            Prefer(run.Driven != true || Board.Time.Now - resetChangedAt >= Units.Ms, "its reset lasted under 1 ms");
            (resetChangedAt, configured) = (Board.Time.Now, false);
            Array.Clear(registers, 0, registers.Length);
            (registers[0x01], registers[0x03], registers[0x08]) = (0xD9, 0xAE, 0x60);
            Array.Fill(registers, (byte)0x80, 0x0E, 4);
        }

        private void Prefer(bool holds, string otherwise)
        {
            if(!holds)
            {
                Board.Caution($"CS42L51: {otherwise}");
            }
        }

        private const int Power = 0x02;

        private static readonly double[] UsualRates = { 8000, 11025, 16000, 22050, 32000, 44100, 48000, 88200, 96000 };

        private readonly Pin run;
        private readonly byte[] registers = new byte[0x80];
        private Transmitter joined;
        private long resetChangedAt;
        private bool configured, fitted = true;
    }
}
