namespace Discade
{
    // A request that cannot be met; the runner shows the message.
    public sealed class RequestException : Exception
    {
        public RequestException(string message) : base(message)
        {
        }
    }

    // The test bench: it serves the runner's requests for one board, a line each. A reply is any
    // `serial <hex>` and `warning <words>` lines, then `ok <values>` or `error <cause>`. Requests are
    // served on the processor's own thread, so emulated time stands still between them and runs
    // repeat exactly.
    public sealed class Bench
    {
        public Bench(Emulation emulation, string model)
        {
            this.emulation = emulation;
            var machine = new Machine();
            emulation.AddMachine(machine, model);
            var type = GetType().Assembly.GetType($"Discade.Board{model}", true, ignoreCase: true);
            board = (Board)Activator.CreateInstance(type, machine);
            board.Violated += what => Halt($"the board would not stand this: {what}");
            board.Warned += what => replies.Write($"warning {what}\n");
            meter = new Meter(board);
            camera = new Camera(board);
            marks = new Marks(board);
            look = new Alarm(board, Look, offChip: true);
        }

        // Returns when the runner asks for another board, with that one's model.
        public string Run()
        {
            Reply("ok");
            Serve();
            if(!nextModel.Task.IsCompleted)
            {
                emulation.SetGlobalQuantum(TimeInterval.FromMilliseconds(QuantumMs));
                emulation.SetGlobalAdvanceImmediately(true);
                look.After(LookInterval);
                emulation.StartAll();
            }
            return nextModel.Task.Result;
        }

        // Serves requests until one needs time to pass.
        private void Serve()
        {
            for(finished = null; finished == null && !nextModel.Task.IsCompleted;)
            {
                var (verb, rest) = Server.NextRequest();
                if(verb == "board")
                {
                    board.SwitchOff();
                    nextModel.SetResult(rest);
                    return;
                }
                try
                {
                    var values = Handle(verb, rest);
                    if(board.IsSwitchedOff)
                    {
                        // The request broke a rule, and Halt has answered it and all that came after.
                        return;
                    }
                    if(finished == null)
                    {
                        Reply($"ok {values}");
                    }
                    else if(halted != null)
                    {
                        finished = null;
                        Reply(halted);
                    }
                }
                catch(Exception e) when(e is RequestException or IOException or UnauthorizedAccessException)
                {
                    Reply($"error {e.Message}");
                }
            }
        }

        // Returns the reply's values, unless it has called RunUntil.
        private string Handle(string verb, string rest)
        {
            long Number() => long.Parse(rest);
            switch(verb)
            {
            case "folder": Directory.SetCurrentDirectory(rest); break;
            case "seed": seed = (int)Number(); break;
            case "time-limit": secondsAllowed = Number(); break;
            case "deadline": msAllowed = Number(); break;
            case "marks": return $"after {board.Time.Now / Units.Ms} ms: {string.Join(" ", marks.Seen)}";
            case "load": return Load(rest);
            case "boot": Boot(); break;
            case "input": board.Apply(ParseInput(rest)); break;
            case "part": Operate(rest); break;
            case "send": board.Serial.SendToBoard(Convert.FromHexString(rest)); break;
            case "ticks": RunTicks(Number()); break;
            case "pass": RunUntil(() => false, Number() * Units.Ms); break;
            case "listen": RunUntil(board.Serial.FromBoard.HasPaused, Number() * Units.Ms, Status); break;
            case "frame": TakeFrame(rest); break;
            case "status": return Status();
            case "power-cycle": PowerCycle(); break;
            case "power-cut": board.Saves.StepsUntilCut = (int)Number(); break;
            case "load-saves": File.ReadAllBytes(rest).CopyTo(board.Saves.Bytes, 0); break;
            case "store-saves": File.WriteAllBytes(rest, board.Saves.Bytes); break;
            case "load-cartridges": board.Cartridges?.Restore(File.ReadAllBytes(rest)); break;
            case "store-cartridges": StoreCartridges(rest); break;
            case "store-sound": board.Speaker.SaveWav(rest); break;
            case "check": Check(); break;
            case "measure": return meter.Report();
            case "trace": meter.TraceTick(Number(), "trace.txt"); break;
            case "touch-corners": return TouchCorners(Numbers(rest));
            default: throw new RequestException($"unknown request {verb}");
            }
            return "";
        }

        private string Load(string path)
        {
            board.Load(path, seed);
            return $"{(board.Firmware.IsOurs ? 1 : 0)} {(board.Firmware.CoversSaves ? 1 : 0)}";
        }

        // A start that finds cartridges half moved finishes that first.
        private void Boot()
        {
            var since = board.Time.Now;
            RunUntil(() => meter.HasBooted || board.Time.Now - Math.Max(since, board.Saves.ChangedAt) >= BootPatience,
                LongestBoot);
        }

        // A board that has never had any leaves no file.
        private void StoreCartridges(string path)
        {
            if(board.Cartridges?.Bytes is byte[] bytes && (File.Exists(path) || bytes.Any(value => value != 0xFF)))
            {
                File.WriteAllBytes(path, bytes);
            }
        }

        private static int[] Numbers(string text) => text.Split(' ').Select(int.Parse).ToArray();

        private static Input ParseInput(string text)
        {
            var n = Numbers(text);
            return new Input(n[0] != 0, n[1] != 0, n[2] != 0, n[3], n[4], n[5] != 0, n[6], n[7],
                Raw: n[5] == RawTouch, Second: n[8] != 0 ? (n[9], n[10]) : null);
        }

        private void Operate(string line)
        {
            var name = board.Parts.Keys.FirstOrDefault(key =>
                $"{line} ".StartsWith($"{key} ", StringComparison.OrdinalIgnoreCase)) ??
                throw new RequestException($"this board has only: {string.Join(", ", board.Parts.Keys)}");
            board.Parts[name](line.Substring(name.Length).Trim());
        }

        private void RunTicks(long count)
        {
            var last = meter.Ticks + count;
            RunUntil(() => meter.Ticks >= last, Patience,
                () => meter.Ticks >= last ? "" : throw new RequestException("the firmware is not ticking"));
        }

        private string TouchCorners(int[] last)
        {
            var (first, second) = (board.TouchReading(0, 0), board.TouchReading(last[0], last[1]));
            return $"{first.X} {first.Y} {second.X} {second.Y}";
        }

        private void TakeFrame(string path)
        {
            camera.Arm();
            RunUntil(camera.HasPicture, Patience, () => camera.Save(path).ToString());
        }

        private void PowerCycle()
        {
            board.RequestReset(ResetCause.PowerOn);
            RunUntil(() => true, Patience);
        }

        private string Status() => $"{meter.Ticks} {board.Resets} " +
            $"{board.Time.Now / Units.Ms} {(board.GameLed ? 1 : 0)} {(board.FaultLed ? 1 : 0)} " +
            $"{board.Serial.FromBoard.FirstTick ?? 0}";

        private void Check()
        {
            if(!board.Firmware.IsIntact())
            {
                board.Caution("flash was written outside the save area, and not as a cartridge is");
            }
        }

        // Lets time pass until `done`, or for `limit` at most; then replies with `values`.
        private void RunUntil(Func<bool> done, long limit, Func<string> values = null)
        {
            var deadline = board.Time.Now + limit;
            finished = () => done() || board.Time.Now >= deadline;
            result = values ?? (() => "");
        }

        private void Look()
        {
            look.After(LookInterval);
            if(board.IsDown)
            {
                return;
            }
            if(secondsAllowed > 0 && realTime.Elapsed.TotalSeconds > secondsAllowed)
            {
                Halt($"the time limit of {secondsAllowed} s has passed ({board.Whereabouts})");
            }
            if(msAllowed > 0 && board.Time.Now > msAllowed * Units.Ms)
            {
                Halt($"the script has not ended by its deadline ({board.Whereabouts})");
            }
            board.Look();
            meter.Look();
            if(!board.IsDown && finished())
            {
                try
                {
                    Reply($"ok {result()}");
                }
                catch(RequestException e)
                {
                    Reply($"error {e.Message}");
                }
                Serve();
            }
        }

        private void Reply(string line)
        {
            var heard = board.Serial.FromBoard.Bytes;
            if(heard.Count > 0)
            {
                replies.Write($"serial {Convert.ToHexString(heard.ToArray())}\n");
                heard.Clear();
            }
            replies.Write($"{line}\n");
            replies.Flush();
        }

        // Time stops for good, but the runner can still fetch the saves and the sound.
        private void Halt(string cause)
        {
            halted = $"error {cause}";
            Reply(halted);
            Serve();
        }

        private const ulong QuantumMs = 20;
        private const long LookInterval = Units.Ms, Patience = 20 * Units.Second,
            BootPatience = 3 * Units.Second, LongestBoot = 120 * Units.Second;
        private const int RawTouch = 2;

        private readonly Emulation emulation;
        private readonly Board board;
        private readonly Camera camera;
        private readonly Meter meter;
        private readonly Marks marks;
        private readonly Alarm look;
        private readonly StreamWriter replies = Server.Replies;
        private readonly TaskCompletionSource<string> nextModel = new();
        private readonly System.Diagnostics.Stopwatch realTime = System.Diagnostics.Stopwatch.StartNew();
        private Func<bool> finished;
        private Func<string> result;
        private string halted;
        private int seed;
        private long secondsAllowed, msAllowed;
    }
}
