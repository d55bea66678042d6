import Lean

/-! Reads the compiled files below the current folder as data, and prints a JSON report on each
declaration named on the command line.

None of the author's code runs here. A theorem and all that it uses are sent through the kernel
again, into an environment that holds only the toolchain's own library. Its axioms are read from
that environment, and its statement is printed there, in the toolchain's notation alone. -/

open Lean System

structure Compiled where
  module : Name
  library : FilePath
  constants : Array Name

/-- A file `…/lib/lean/A/B.olean` is the module `A.B`. -/
def readCompiled (path : FilePath) : IO (Option Compiled) := do
  let [package, inside] := path.toString.splitOn "/lib/lean/" | return none
  let module := ((FilePath.mk inside).withExtension "").components.foldl Name.str .anonymous
  return some ⟨module, package ++ "/lib/lean", (← readModuleData path).1.constNames⟩

/-- The constants that `name` rests on, short of those that are `known`. -/
def reachable (env : Environment) (name : Name) (known : Name → Bool) :
    Std.HashMap Name ConstantInfo := Id.run do
  let mut found : Std.HashMap Name ConstantInfo := {}
  let mut waiting := [name]
  repeat
    let next :: rest := waiting | break
    waiting := rest
    if known next || found.contains next then continue
    let some info := env.toKernelEnv.find? next | continue
    found := found.insert next info
    waiting := info.getUsedConstantsAsSet.toList ++ waiting
    if let .inductInfo family := info then waiting := family.all ++ waiting
  return found

def axiomsOf (env : Environment) (name : Name) : Array String :=
  let used := (reachable env name fun _ => false).valuesArray
  ((used.filter (· matches .axiomInfo _)).map (·.name.toString)).qsort (· < ·)

/-- The author's constants that a statement means, in the order met. Proofs mean nothing. -/
def meantBy (toolchain checked : Environment) (name : Name) : Array ConstantInfo := Id.run do
  let some start := checked.toKernelEnv.find? name | return #[]
  let mut found := #[]
  let mut seen : NameSet := NameSet.empty.insert name
  let mut waiting := start.type.getUsedConstants
  let mut at_ := 0
  while at_ < waiting.size do
    let next := waiting[at_]!
    at_ := at_ + 1
    if toolchain.contains next || seen.contains next then continue
    seen := seen.insert next
    let some info := checked.toKernelEnv.find? next | continue
    if info matches .thmInfo _ then continue
    found := found.push info
    waiting := waiting ++ info.getUsedConstantsAsSet.toArray
  return found

/-- The printer cannot see replayed constants, so it is told of them. -/
def forPrinting (toolchain checked : Environment) (name : Name) : IO Environment :=
  (reachable checked name toolchain.contains).foldM (init := toolchain) fun env _ info =>
    let declaration := match info with
      | .defnInfo value => .defnDecl { value with safety := .safe }
      | _ => .axiomDecl { info.toConstantVal with isUnsafe := false }
    IO.ofExcept <| (env.addDeclCore 0 0 declaration none (doCheck := false)).mapError
      fun _ => "its statement cannot be printed"

/-- Whether a reader would take some notation in `term` to mean another instance than it does. -/
def hasOddInstance (term : Expr) : MetaM Bool := do
  let isOdd ← IO.mkRef false
  Meta.forEachExpr term fun part => do
    unless part.isApp do return
    let .forallE _ wanted _ .instImplicit ← Meta.whnfD (← Meta.inferType part.appFn!) | return
    let given := part.appArg!
    if wanted.getForallBody.isAppOf ``Decidable || (← Meta.isProof given) then return
    let isUsual ← match ← Meta.synthInstance? wanted with
      | some usual => Meta.withTransparency .all (Meta.isDefEq usual given)
      | none => pure (given.getAppFn.isConst || given.getAppFn.isFVar)
    unless isUsual do isOdd.set true
  isOdd.get

/-- All of it, with the types of its numerals, and with every argument if an instance is odd. -/
def printWith (env : Environment) (term : Expr) (print : MetaM Format) : IO String := do
  let options := ({} : Options) |>.set `pp.maxSteps 1000000 |>.set `pp.deepTerms true
    |>.set `pp.numericTypes true |>.set `pp.funBinderTypes true |>.set `pp.coercions.types true
    |>.set `maxRecDepth 4000
  let context := { fileName := "", fileMap := default, options, maxRecDepth := 4000 }
  let action : MetaM Format := do
    let isOdd ← try hasOddInstance term catch _ => pure true
    withOptions (·.set `pp.explicit isOdd) print
  return (← action.run'.toIO context { env }).1.pretty 90

def signatureOf (env : Environment) (info : ConstantInfo) : IO String :=
  printWith env info.type do return (← PrettyPrinter.ppSignature info.name).fmt

/-- Where the declaration says that it is written. Several files may have its module's name, so
Lake's record of the build tells which was compiled. -/
def placeOf (claimed : Environment) (name : Name) (files : Array FilePath) :
    IO (List (String × Json)) := do
  let some index := claimed.getModuleIdxFor? name | return []
  let some ranges := declRangeExt.find? claimed name (level := .server) | return []
  let module := claimed.header.moduleNames[index.toNat]!
  let ending := "/" ++ "/".intercalate (module.components.map (·.toString false)) ++ ".lean"
  let record ← try IO.FS.readFile ((← findOLean module).withExtension "trace") catch _ => pure ""
  let compiled ← (files.filter (·.toString.endsWith ending)).filterM fun file => do
    return (record.splitOn (toJson (← IO.FS.realPath file).toString).compress).length > 1
  let #[file] := compiled | return []
  return [("file", file.toString), ("first", ranges.range.pos.line),
    ("last", ranges.range.endPos.line)]

/-- What Lean makes for each inductive type and each match says nothing new. -/
def isGenerated (claimed : Environment) (info : ConstantInfo) : Bool :=
  info matches .recInfo _ || isAuxRecursor claimed info.name ||
    (privateToUserName info.name).isInternalDetail &&
      (declRangeExt.find? claimed info.name (level := .server)).isNone

/-- A definition with its value; or with its place, if recursion has made the value unreadable. -/
def describe (claimed env : Environment) (files : Array FilePath) (info : ConstantInfo) :
    IO Json := do
  let signature ← signatureOf env info
  let .defnInfo definition := info | return Json.mkObj [("printed", signature)]
  let value ← printWith env definition.value (Meta.ppExpr definition.value)
  let isPlain := value.length ≤ 600 && !definition.value.getUsedConstants.any fun used =>
    (claimed.find? used).any (isGenerated claimed)
  let place ← if isPlain then pure [] else placeOf claimed info.name files
  return Json.mkObj <|
    ("printed", if place.isEmpty then s!"{signature} :=\n  {value}" else signature) :: place

def isTrusted (libraries : List FilePath) (module : Name) : IO Bool :=
  libraries.anyM (modToFilePath · module "olean" |>.pathExists)

/-- A constant that `name` uses, which the author declares although the library has that name. The
kernel would be shown the library's, and the page the author's. Lean itself may state one lemma in
two modules. -/
def impostor (claimed toolchain : Environment) (name : Name) : Option Name :=
  let isLibrary := fun used => (claimed.getModuleIdxFor? used).any fun index =>
    (toolchain.getModuleIdx? claimed.header.moduleNames[index.toNat]!).isSome
  (reachable claimed name isLibrary).toList.findSome? fun (used, info) => do
    let original ← toolchain.find? used
    guard <| used == name || !(info matches .thmInfo _) || original.type != info.type
    return used

def report (name : String) (fields : List (String × Json)) : IO Unit :=
  IO.println (Json.mkObj (("name", name) :: fields)).compress

unsafe def inspect (claimed : Environment) (names : List String) (libraries : List FilePath)
    (files : Array FilePath) : IO Unit := do
  let modules ← claimed.header.moduleNames.filterM (isTrusted libraries)
  enableInitializersExecution
  let toolchain ← importModules ((#[`Init] ++ modules).map ({ module := · })) {} (loadExts := true)
  let mut checked := toolchain
  for text in names do
    let name := text.toName
    if let some used := impostor claimed toolchain name then
      report text [("error", s!"it rests on a declaration of its own that takes Lean's name {used}")]
      continue
    let place ← placeOf claimed name files
    try
      let known := checked.toKernelEnv
      checked ← checked.replay (reachable claimed name fun used => (known.find? used).isSome)
      let some info := checked.toKernelEnv.find? name | throw (.userError "it is unsafe or partial")
      let env ← forPrinting toolchain checked name
      let meant := (meantBy toolchain checked name).filter (!isGenerated claimed ·)
      report text <| place ++ [("theorem", toJson (info matches .thmInfo _)),
        ("statement", toJson (← signatureOf env info)), ("axioms", toJson (axiomsOf checked name)),
        ("definitions", toJson (← meant.mapM (describe claimed env files)))]
    catch error =>
      report text (("error", s!"Lean's kernel does not accept it: {error}") :: place)

def compiledIn (files : Array FilePath) : IO (Array Compiled) :=
  (files.filter (·.extension == some "olean")).filterMapM readCompiled

/-- Where the required packages keep what an earlier build made of them. -/
def packageLibraries : IO (List FilePath) := do
  let packages ← try FilePath.readDir ".lake/packages" catch _ => pure #[]
  (packages.map (·.path / ".lake/build/lib/lean")).toList.filterM (·.pathExists)

/-- The first argument is `reuse` or `afresh`, and says whether the packages are trusted. -/
unsafe def main (arguments : List String) : IO Unit := do
  let (reuses, names) := (arguments.head? == some "reuse", arguments.tail.eraseDups)
  let packages ← if reuses then packageLibraries else pure []
  let libraries := (← getLibDir (← getBuildDir)) :: packages
  let files ← FilePath.walkDir "." fun folder =>
    pure <| folder.fileName != some ".git" && !(reuses && folder == "./.lake/packages")
  let own ← compiledIn files
  -- The trusted come first, so that no file of the author's can stand in for one of theirs.
  searchPathRef.set (libraries ++ (own.map (·.library)).toList.eraseDups)
  let declares := fun (name : String) (file : Compiled) => file.constants.contains name.toName
  let mut compiled := own
  unless names.all fun name => own.any (declares name) do
    for library in packages do
      compiled := compiled ++ (← compiledIn (← library.walkDir))
  let homes := names.map fun name => (name, (compiled.filter (declares name)).map (·.module))
  for (name, modules) in homes do
    if modules.size > 1 then
      let sorted := (modules.map (·.toString)).qsort (· < ·)
      report name [("error", s!"it is declared in both {sorted[0]!} and {sorted[1]!}")]
  let wanted := homes.filterMap fun (name, modules) =>
    if modules.size == 1 then some (name, modules[0]!) else none
  let modules := (wanted.map (·.2)).eraseDups
  -- A large library is imported once, unless the modules cannot be imported together.
  match ← (importModules (modules.map ({ module := · })).toArray {}).toBaseIO with
  | .ok claimed => inspect claimed (wanted.map (·.1)) libraries files
  | .error _ =>
    for module in modules do
      let names := (wanted.filter (·.2 == module)).map (·.1)
      try inspect (← importModules #[{ module }] {}) names libraries files
      catch error => names.forM (report · [("error", toString error)])
