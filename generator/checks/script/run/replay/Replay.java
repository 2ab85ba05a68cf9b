// Replays a built Java script. __init__.py describes the protocol.
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.*;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;

class Replay {
    public static void main(String[] args) throws Exception {
        InputStream requests = System.in;
        var records = new DataOutputStream(new BufferedOutputStream(System.out));
        int mostOutput = (int) Math.min(Long.parseLong(args[2]), Integer.MAX_VALUE / 2);
        var printed = new ByteArrayOutputStream() {
            @Override
            public void write(byte[] bytes, int from, int length) {
                if (size() > mostOutput) throw new Stop(-1);
                super.write(bytes, from, length);
            }
        };
        System.setOut(new PrintStream(printed));
        Method game = Class.forName("Game").getDeclaredMethod("main", String[].class);
        game.setAccessible(true);

        while (requests.read() >= 0) {
            for (String answers : Files.readString(Path.of(args[1]), ISO_8859_1).split("\u00ff")) {
                // System.exit cannot be caught, so the game is stopped just before it.
                System.setIn(new ByteArrayInputStream(answers.getBytes(ISO_8859_1)) {
                    @Override
                    public int read() {
                        if (available() > 0) return super.read();
                        printed.write('\n'); // It would end the prompt's line.
                        throw new Stop(1);
                    }
                });
                int status = 0;
                byte[] errors = {};
                try {
                    game.invoke(null, (Object) java.util.Arrays.copyOfRange(args, 3, args.length));
                } catch (InvocationTargetException wrapper) {
                    Throwable cause = wrapper.getCause();
                    status = cause instanceof Stop ? ((Stop) cause).status : 1;
                    if (!(cause instanceof Stop)) errors = ("Traceback\n" + cause).getBytes(UTF_8);
                }
                for (int number : new int[] {printed.size(), errors.length, status}) {
                    records.writeInt(number);
                }
                printed.writeTo(records);
                printed.reset();
                records.write(errors);
                records.flush();
            }
        }
    }

    static class Stop extends Error {
        private static final long serialVersionUID = 1;
        final int status;

        Stop(int status) {
            super(null, null, false, false);
            this.status = status;
        }
    }
}
