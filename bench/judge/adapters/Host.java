package snakebench;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.Set;

/** The host of a Java solution. bench/judge/runtime.h describes the command. */
public final class Host implements Runnable {
    private static final long STACK_BYTES = 64 << 20;
    private static final int MOST_FRAMES = 8;
    private static final Path SCHEDULE = Path.of("/proc/thread-self/schedstat");

    private enum Place {
        REQUEST, ANSWERED, SECONDS, ANSWERS, SIZES, STARTS, COMPLAINT, COMPLAINT_SIZE, CELLS
    }

    private interface Maker {
        Object make() throws ReflectiveOperationException;
    }

    private final String path;
    private final int[] places;
    private final FileDescriptor socket;
    private final FileChannel file;
    private final ByteBuffer exchange;
    private final Method method;
    private final Class<?> owner;
    private Maker maker;

    private Host(String[] words) throws IOException, ReflectiveOperationException {
        path = words[0];
        places = Arrays.stream(words[2].split(",")).mapToInt(Integer::parseInt).toArray();
        owner = Class.forName(Files.readString(Path.of(words[3], "owner")), false,
            Host.class.getClassLoader());
        method = methodOf(words[1]);
        method.setAccessible(true);

        // Java has no public way to use a descriptor that it inherits.
        Constructor<FileDescriptor> adopt = FileDescriptor.class.getDeclaredConstructor(int.class);
        adopt.setAccessible(true);
        socket = adopt.newInstance(Integer.parseInt(words[4]));
        file = new RandomAccessFile("/proc/self/fd/" + words[5], "rw").getChannel();
        exchange = file.map(FileChannel.MapMode.READ_WRITE, 0, at(Place.CELLS))
            .order(ByteOrder.nativeOrder());
    }

    /** Reflection finds a method that is not public only in the class that declares it. */
    private Method methodOf(String name) throws NoSuchMethodException {
        for (Class<?> type = owner; type != null; type = type.getSuperclass()) {
            for (Method each : type.getDeclaredMethods()) {
                if (each.getName().equals(name)
                    && Arrays.equals(each.getParameterTypes(), new Class<?>[] {int[][].class})) {
                    return type.getDeclaredMethod(name, int[][].class);
                }
            }
        }
        return owner.getMethod(name, int[][].class);
    }

    private int at(Place place) {
        return places[place.ordinal()];
    }

    /** How long this thread has waited for a core, if the kernel reports that. */
    private static long waitedNanoseconds() throws IOException {
        return Files.exists(SCHEDULE)
            ? Long.parseLong(Files.readString(SCHEDULE).split(" ")[1]) : 0;
    }

    private int[][] readBoard(int index) throws IOException {
        int size = exchange.getInt(at(Place.SIZES) + Integer.BYTES * index);
        long start = exchange.getLong(at(Place.STARTS) + Long.BYTES * index);
        ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES * size).order(ByteOrder.nativeOrder());
        int[][] board = new int[size][size];
        for (int[] row : board) {
            file.read(bytes.clear(), at(Place.CELLS) + start);
            bytes.flip().asIntBuffer().get(row);
            start += bytes.capacity();
        }
        return board;
    }

    /** An inner class needs an instance of the class around it, which all calls share. */
    private static Maker makerOf(Class<?> type) throws ReflectiveOperationException {
        boolean inner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        Constructor<?> constructor = inner
            ? type.getDeclaredConstructor(type.getEnclosingClass()) : type.getDeclaredConstructor();
        Object[] around = inner ? new Object[] {makerOf(type.getEnclosingClass()).make()} : null;
        constructor.setAccessible(true);
        return () -> constructor.newInstance(around);
    }

    private int solve(int[][] board) throws ReflectiveOperationException {
        Object value = method.invoke(maker.make(), (Object) board);
        if (value == null) {
            throw new InvocationTargetException(new NullPointerException("it returned null"));
        }
        return (Integer) value;
    }

    private void answer(int index, int value) {
        exchange.putInt(at(Place.ANSWERS) + Integer.BYTES * index, value);
        exchange.putInt(at(Place.ANSWERED), index + 1);
    }

    private long timeBatch(int first, int end) throws IOException, ReflectiveOperationException {
        int[][][] boards = new int[end - first][][];
        for (int index = first; index < end; index++) {
            boards[index - first] = readBoard(index);
        }
        long opened = System.nanoTime();
        long before = waitedNanoseconds();
        long started = System.nanoTime();
        for (int index = first; index < end; index++) {
            answer(index, solve(boards[index - first]));
        }
        long elapsed = System.nanoTime() - started;
        long waited = waitedNanoseconds() - before;
        // Reading the counter may itself wait, so waits are taken off a span that includes it.
        long held = System.nanoTime() - opened - waited;
        return 0 < held && held < elapsed ? held : elapsed;
    }

    private void reply() throws IOException, ReflectiveOperationException {
        if (maker == null) {
            Class.forName(owner.getName());
            maker = Modifier.isStatic(method.getModifiers()) ? () -> null : makerOf(owner);
        }
        int first = exchange.getInt(at(Place.REQUEST));
        int measured = exchange.getInt(at(Place.REQUEST) + Integer.BYTES);
        int end = exchange.getInt(at(Place.REQUEST) + 2 * Integer.BYTES);
        int batch = exchange.getInt(at(Place.REQUEST) + 3 * Integer.BYTES);
        for (int index = first; index < measured; index++) {
            answer(index, solve(readBoard(index)));
        }
        long nanoseconds = 0;
        for (int start = measured; start < end; start += batch) {
            nanoseconds += timeBatch(start, Math.min(start + batch, end));
        }
        exchange.putDouble(at(Place.SECONDS), nanoseconds / 1e9);
    }

    /** A line that completes "NAME ...", and then the user's own part of the stack. */
    private String describe(Throwable problem) {
        if (problem instanceof InvocationTargetException
            || problem instanceof ExceptionInInitializerError) {
            return describe(problem.getCause());
        }
        String summary = "threw " + problem.getClass().getSimpleName();
        Set<String> frames = new LinkedHashSet<>();
        for (StackTraceElement frame : problem.getStackTrace()) {
            if ("solution.java".equals(frame.getFileName()) && frames.size() < MOST_FRAMES) {
                summary += frames.isEmpty() ? " at line " + frame.getLineNumber() : "";
                frames.add("\n    at " + frame.getClassName() + "." + frame.getMethodName() + "("
                    + path + ":" + frame.getLineNumber() + ")");
            }
        }
        return summary + "\n" + problem + String.join("", frames);
    }

    @Override
    public void run() {
        try (FileInputStream requests = new FileInputStream(socket);
             FileOutputStream replies = new FileOutputStream(socket)) {
            for (replies.write(0); requests.read() >= 0; replies.write(0)) {
                try {
                    reply();
                } catch (ReflectiveOperationException | LinkageError | OutOfMemoryError problem) {
                    byte[] text = describe(problem).getBytes(StandardCharsets.UTF_8);
                    exchange.position(at(Place.COMPLAINT))
                        .put(text, 0, Math.min(text.length, at(Place.COMPLAINT_SIZE)));
                }
            }
        } catch (IOException problem) {
            Runtime.getRuntime().halt(1);
        }
        Runtime.getRuntime().halt(0); // no thread or hook of the solution holds it up
    }

    public static void main(String[] words) throws IOException, ReflectiveOperationException {
        Host host = new Host(words);
        // Closing a standard stream makes it /dev/null.
        new FileOutputStream(FileDescriptor.out).close();
        new FileOutputStream(FileDescriptor.err).close();
        new Thread(null, host, "solver", STACK_BYTES).start();
    }
}
