import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * Compiles a Java solution and its host into the module's folder, and writes there which class has
 * the method. bench/judge/runtime.h describes the command.
 */
public final class Compile {
    private static final String PROVIDED = "import java.io.*; import java.math.*;"
        + " import java.util.*; import java.util.concurrent.*; import java.util.function.*;"
        + " import java.util.concurrent.atomic.*; import java.util.regex.*;"
        + " import java.util.stream.*; import javafx.util.*;";
    private static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();

    private Compile() {
    }

    /** Text whose public class may have any name. */
    private static final class Source extends SimpleJavaFileObject {
        private final String text;

        Source(String name, String text) {
            super(URI.create("text:/" + name), Kind.SOURCE);
            this.text = text;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }

        @Override
        public boolean isNameCompatible(String name, Kind kind) {
            return !name.endsWith("-info");
        }
    }

    /** The imports go behind any package, and on its line, so that no line changes its number. */
    private static String withImports(String text) throws IOException {
        JavacTask task = (JavacTask) COMPILER.getTask(null, null, new DiagnosticCollector<>(), null,
            null, List.of(new Source("solution.java", text)));
        CompilationUnitTree unit = task.parse().iterator().next();
        int place = unit.getPackage() == null ? 0 : (int) Trees.instance(task).getSourcePositions()
            .getEndPosition(unit, unit.getPackage());
        return text.substring(0, place) + PROVIDED + text.substring(place);
    }

    /** Adds the classes, nested too, that have or inherit the method. Solution goes first. */
    private static void findOwners(Iterable<? extends Element> candidates, String function,
                                   Elements elements, List<String> owners) {
        for (TypeElement type : ElementFilter.typesIn(candidates)) {
            for (ExecutableElement method : ElementFilter.methodsIn(elements.getAllMembers(type))) {
                boolean callable = method.getModifiers().contains(Modifier.STATIC)
                    || !type.getModifiers().contains(Modifier.ABSTRACT);
                if (callable && method.getSimpleName().contentEquals(function)
                    && method.asType().toString().matches("\\(int\\[]\\[]\\)(int|.*\\.Integer)")) {
                    owners.add(type.getSimpleName().contentEquals("Solution") ? 0 : owners.size(),
                        elements.getBinaryName(type).toString());
                }
            }
            findOwners(type.getEnclosedElements(), function, elements, owners);
        }
    }

    private static void refuse(String message) {
        System.err.println(message);
        System.exit(1);
    }

    public static void main(String[] words) throws IOException {
        System.out.println("started");
        Path adapters = Path.of(words[0]);
        String path = words[1];
        String function = words[2];
        Path folder = Path.of(words[4]);
        String text =
            new String(Files.readAllBytes(folder.resolve("solution.java")), StandardCharsets.UTF_8);
        List<Source> sources = new ArrayList<>();
        sources.add(new Source("solution.java", withImports(text)));
        for (String name : List.of("Host.java", "Pair.java")) {
            sources.add(new Source(name, Files.readString(adapters.resolve(name))));
        }

        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        List<String> options = List.of("-proc:none", "-cp", words[4], "-sourcepath", "",
            "-d", words[4]);
        JavacTask task =
            (JavacTask) COMPILER.getTask(null, null, diagnostics, options, null, sources);
        List<String> owners = new ArrayList<>();
        findOwners(task.analyze(), function, task.getElements(), owners);
        task.generate();

        List<String> faults = new ArrayList<>();
        for (Diagnostic<? extends JavaFileObject> fault : diagnostics.getDiagnostics()) {
            // A misspelt variable before two dots is a missing package too, but is not imported.
            String library = fault.getMessage(Locale.ROOT).replaceAll("^package | does not.*", "");
            if ("compiler.err.doesnt.exist".equals(fault.getCode())
                && text.matches("(?s).*import\\s+(static\\s+)?\\Q" + library + "\\E\\..*")) {
                refuse("it needs a library that is missing: " + library);
            }
            if (fault.getKind() == Diagnostic.Kind.ERROR) {
                faults.add(path + ":" + fault.getLineNumber() + ": "
                    + fault.getMessage(Locale.ROOT));
            }
        }
        if (!faults.isEmpty()) {
            refuse(String.join("\n", faults));
        }
        if (owners.isEmpty()) {
            refuse("it has no class with a method int " + function + "(int[][])");
        }
        Files.writeString(folder.resolve("owner"), owners.get(0));
    }
}
