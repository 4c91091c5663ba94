// .NET calls this before Renode's own Main if the runner has named the compiled models as a start-up
// hook. That spares the seconds which Renode's monitor takes to start.
internal static class StartupHook
{
    public static void Initialize() => Discade.Server.Serve();
}

namespace Discade
{
    // The runner's end of the pseudo-terminal asks for one board after another. Each gets a Bench.
    public static class Server
    {
        // The monitor's command, for when it has just compiled the models: keeps them for the next start.
        public static void ServeDiscade(this Emulation emulation, string keepAt)
        {
            try
            {
                var unfinished = $"{keepAt}.{Guid.NewGuid()}";
                Directory.CreateDirectory(Path.GetDirectoryName(keepAt));
                File.Copy(typeof(Server).Assembly.Location, unfinished);
                File.Move(unfinished, keepAt, overwrite: true);
            }
            catch(Exception e) when(e is IOException or UnauthorizedAccessException)
            {
                // Without a cache, every start compiles them.
            }
            Serve();
        }

        public static void Serve()
        {
            FileStream Open(FileAccess access) => new(Environment.GetEnvironmentVariable("DISCADE_TERMINAL"),
                FileMode.Open, access, FileShare.ReadWrite, bufferSize: 0);
            (requests, Replies) = (new StreamReader(Open(FileAccess.Read)), new StreamWriter(Open(FileAccess.Write)));
            for(var model = NextRequest().Argument; ; EmulationManager.Instance.Clear())
            {
                model = new Bench(EmulationManager.Instance.CurrentEmulation, model).Run();
                // The last run's folder may have gone.
                Directory.SetCurrentDirectory(Path.GetTempPath());
            }
        }

        public static StreamWriter Replies { get; private set; }

        public static (string Verb, string Argument) NextRequest()
        {
            try
            {
                var words = (requests.ReadLine() ?? throw new EndOfStreamException()).Split(' ', 2);
                return (words[0], words.ElementAtOrDefault(1) ?? "");
            }
            catch(IOException)
            {
                // The runner has gone.
                System.Diagnostics.Process.GetCurrentProcess().Kill();
                throw;
            }
        }

        private static StreamReader requests;
    }
}
