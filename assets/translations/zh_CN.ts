<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name></name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>ten outliers tilt the boundary</source>
        <translation>十个异常点带歪分界线</translation>
    </message>
    <message>
        <source>two points hold the widest street</source>
        <translation>两个点撑起最宽的街</translation>
    </message>
    <message>
        <source>a narrower street</source>
        <translation>一条更窄的街</translation>
    </message>
    <message>
        <source>what C buys</source>
        <translation>C 买到的是什么</translation>
    </message>
    <message>
        <source>a tie with logistic regression</source>
        <translation>与逻辑回归打成平手</translation>
    </message>
    <message>
        <source>no straight line will do</source>
        <translation>直线分不开</translation>
    </message>
    <message>
        <source>one class outnumbers the other</source>
        <translation>一类远多于另一类</translation>
    </message>
    <message>
        <source>&amp;Generate points…</source>
        <translation>生成数据点(&amp;G)…</translation>
    </message>
    <message>
        <source>Blobs</source>
        <translation>两团点</translation>
    </message>
    <message>
        <source>Moons</source>
        <translation>双月牙</translation>
    </message>
    <message>
        <source>Circles</source>
        <translation>同心圆</translation>
    </message>
    <message>
        <source>XOR</source>
        <translation>异或</translation>
    </message>
    <message>
        <source>Spirals</source>
        <translation>双螺旋</translation>
    </message>
    <message>
        <source>Two clouds and ten outliers</source>
        <translation>两团点加十个异常点</translation>
    </message>
    <message>
        <source>Empty street</source>
        <translation>空街</translation>
    </message>
    <message>
        <source>Noisy line</source>
        <translation>带噪声的直线</translation>
    </message>
    <message>
        <source>Disc in a ring</source>
        <translation>环中圆盘</translation>
    </message>
    <message>
        <source>Generate points</source>
        <translation>生成数据点</translation>
    </message>
    <message>
        <source>The same seed gives the same points.</source>
        <translation>种子相同，生成的点就相同。</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>点数</translation>
    </message>
    <message>
        <source>Noise, or the street&apos;s gap</source>
        <translation>噪声或街的空隙</translation>
    </message>
    <message>
        <source>Share of class +1</source>
        <translation>+1 类的占比</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Copy &amp;table</source>
        <translation>复制表格(&amp;T)</translation>
    </message>
    <message>
        <source>Cop&amp;y figure</source>
        <translation>复制图形(&amp;Y)</translation>
    </message>
    <message>
        <source>Copy the plot as a picture, ready for a slide</source>
        <translation>把主图复制为图片，可直接贴进幻灯片</translation>
    </message>
    <message>
        <source>Copy the open &amp;view</source>
        <translation>复制当前视图(&amp;V)</translation>
    </message>
    <message>
        <source>Copy the figure of the open view as a picture</source>
        <translation>把当前视图的图形复制为图片</translation>
    </message>
    <message>
        <source>Copy as Python</source>
        <translation>复制为 Python 代码</translation>
    </message>
    <message>
        <source>Copy scikit-learn and matplotlib code that holds the points and draws this fit</source>
        <translation>复制 scikit-learn 和 matplotlib 代码，其中包含这些点，并画出这个解</translation>
    </message>
    <message>
        <source>Copy this table, to paste into a spreadsheet or a slide</source>
        <translation>复制这张表，可贴进电子表格或幻灯片</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>Save a picture, an animation, a deck or a table</source>
        <translation>保存图片、动画、幻灯片或表格</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Export the &amp;deck…</source>
        <translation>导出幻灯片(&amp;D)…</translation>
    </message>
    <message>
        <source>Save your slides as PowerPoint, as a PDF or as numbered pictures</source>
        <translation>把你的幻灯片保存为 PowerPoint、PDF 或编号图片</translation>
    </message>
    <message>
        <source>Save next &amp;figure</source>
        <translation>保存下一张图(&amp;F)</translation>
    </message>
    <message>
        <source>Save the plot as the next numbered file in the export folder, with no dialog</source>
        <translation>把主图按编号顺序存入导出文件夹，不弹出对话框</translation>
    </message>
    <message>
        <source>Save a screens&amp;hot…</source>
        <translation>保存截图(&amp;H)…</translation>
    </message>
    <message>
        <source>Save a picture of the whole window</source>
        <translation>把整个窗口保存为图片</translation>
    </message>
    <message>
        <source>Save the &amp;points…</source>
        <translation>保存数据点(&amp;P)…</translation>
    </message>
    <message>
        <source>Save the points as CSV, each with its f(x), margin, α and role</source>
        <translation>把各点连同 f(x)、间隔、α 和角色保存为 CSV</translation>
    </message>
    <message>
        <source>Show the export fol&amp;der</source>
        <translation>打开导出文件夹(&amp;D)</translation>
    </message>
    <message>
        <source>The folder of the last export, where numbered figures go</source>
        <translation>上次导出所用的文件夹，按编号保存的图也放在这里</translation>
    </message>
    <message>
        <source>Copied the figure</source>
        <translation>已复制图形</translation>
    </message>
    <message>
        <source>Copied the table</source>
        <translation>已复制表格</translation>
    </message>
    <message>
        <source>Copied the code, with its points</source>
        <translation>已复制代码及其中的点</translation>
    </message>
    <message>
        <source>This would replace {names}.</source>
        <translation>这会替换 {names}。</translation>
    </message>
    <message>
        <source>{name} already exists. Replace it?</source>
        <translation>{name} 已存在。要替换吗？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Saved {name} in the export folder</source>
        <translation>已把 {name} 存入导出文件夹</translation>
    </message>
    <message>
        <source>Saved {n} files in the export folder, from {name} on</source>
        <translation>已把 {n} 个文件存入导出文件夹，第一个是 {name}</translation>
    </message>
    <message>
        <source>Nothing was exported. {cause}</source>
        <translation>未能导出。{cause}</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Autosave is failing. If you close now, this unsaved work is lost: {names}.</source>
        <translation>自动保存出了问题。现在关闭会丢失这些未保存的内容：{names}。</translation>
    </message>
    <message>
        <source>Close without saving</source>
        <translation>不保存并关闭</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Undo goes back to it.</source>
        <translation>用“撤销”可以回到那里。</translation>
    </message>
    <message>
        <source>&amp;How to use the lab</source>
        <translation>使用方法(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About SVM Lab</source>
        <translation>关于 SVM Lab(&amp;A)</translation>
    </message>
    <message>
        <source>margin</source>
        <translation>间隔</translation>
    </message>
    <message>
        <source>slack</source>
        <translation>松弛量</translation>
    </message>
    <message>
        <source>A lab for teaching and learning support vector machines.</source>
        <translation>用来讲授和学习支持向量机的实验室。</translation>
    </message>
    <message>
        <source>The street, noisy, logistic and circles examples follow the course AI Engineering from Scratch, by Rohit Ghumare (MIT licence).</source>
        <translation>示例 street、noisy、logistic 和 circles 参照了 Rohit Ghumare 的课程 AI Engineering from Scratch（MIT 许可证）。</translation>
    </message>
    <message>
        <source>Made with Qt {version} and PySide6, under the LGPL.</source>
        <translation>基于 Qt {version} 和 PySide6 构建，二者以 LGPL 授权。</translation>
    </message>
    <message>
        <source>The desktop application has its libraries&apos; licences in its “licences” folder.</source>
        <translation>桌面程序所用各库的许可证在其“licences”文件夹中。</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Return to the scene as it was opened</source>
        <translation>回到场景刚打开时的样子</translation>
    </message>
    <message>
        <source>Undo {step}</source>
        <translation>撤销 {step}</translation>
    </message>
    <message>
        <source>Redo {step}</source>
        <translation>重做 {step}</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言/&amp;Language</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Go to step</source>
        <translation>跳到某一步(&amp;G)</translation>
    </message>
    <message>
        <source>The &amp;widest street</source>
        <translation>最宽的街(&amp;W)</translation>
    </message>
    <message>
        <source>Outliers and the &amp;ramp loss</source>
        <translation>异常点与 ramp 损失(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Open a lesson file…</source>
        <translation>打开课程文件(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Previous slide, step or round</source>
        <translation>上一张、上一步或上一轮(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next slide, step or round</source>
        <translation>下一张、下一步或下一轮(&amp;N)</translation>
    </message>
    <message>
        <source>R&amp;estore the step</source>
        <translation>还原这一步(&amp;E)</translation>
    </message>
    <message>
        <source>Put the step back as it began</source>
        <translation>让这一步回到开始时的样子</translation>
    </message>
    <message>
        <source>&amp;Show me</source>
        <translation>做给我看(&amp;S)</translation>
    </message>
    <message>
        <source>Do the task for me, and give the answer</source>
        <translation>替我完成任务，并给出答案</translation>
    </message>
    <message>
        <source>&amp;Leave the lesson</source>
        <translation>离开课程(&amp;L)</translation>
    </message>
    <message>
        <source>Leave the lesson, and go back to your own scene</source>
        <translation>离开课程，回到你自己的场景</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>还原</translation>
    </message>
    <message>
        <source>&amp;Copy this step to my slides</source>
        <translation>把这一步复制到我的幻灯片(&amp;C)</translation>
    </message>
    <message>
        <source>Add this step, and its answer, to the end of your own slides</source>
        <translation>把这一步及其答案加到你的幻灯片末尾</translation>
    </message>
    <message>
        <source>Copy the w&amp;hole lesson to my slides</source>
        <translation>把整课复制到我的幻灯片(&amp;H)</translation>
    </message>
    <message>
        <source>Add every step to the end of your own slides, to change and present as you like</source>
        <translation>把每一步都加到你的幻灯片末尾，可随意修改和演示</translation>
    </message>
    <message>
        <source>Export the lesson to PowerPoint…</source>
        <translation>把课程导出为 PowerPoint…</translation>
    </message>
    <message>
        <source>Export the lesson as a PDF…</source>
        <translation>把课程导出为 PDF…</translation>
    </message>
    <message>
        <source>Export a handout, without the answers…</source>
        <translation>导出不含答案的讲义…</translation>
    </message>
    <message>
        <source>Open a lesson file</source>
        <translation>打开课程文件</translation>
    </message>
    <message>
        <source>Lessons (*.toml)</source>
        <translation>课程 (*.toml)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Added {n} slide</source>
        <translation>已添加 {n} 张幻灯片</translation>
    </message>
    <message>
        <source>Added {n} slides</source>
        <translation>已添加 {n} 张幻灯片</translation>
    </message>
    <message>
        <source>Saved {name}</source>
        <translation>已保存 {name}</translation>
    </message>
    <message>
        <source>The lesson was not opened. {cause}</source>
        <translation>未能打开课程。{cause}</translation>
    </message>
    <message>
        <source>&amp;New empty scene</source>
        <translation>新建空场景(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a scene, or a table of your own data</source>
        <translation>打开场景，或你自己的数据表</translation>
    </message>
    <message>
        <source>&amp;Paste cells as a new scene</source>
        <translation>把单元格粘贴为新场景(&amp;P)</translation>
    </message>
    <message>
        <source>Copy two columns of numbers and a column of labels in a spreadsheet first</source>
        <translation>请先在电子表格里复制两列数值和一列标签</translation>
    </message>
    <message>
        <source>&amp;Choose columns…</source>
        <translation>选择列(&amp;C)…</translation>
    </message>
    <message>
        <source>Open other columns or classes of the same table</source>
        <translation>打开同一张表的其他列或类别</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Opened {name}</source>
        <translation>已打开 {name}</translation>
    </message>
    <message>
        <source>Pasted the cells as a new scene</source>
        <translation>已把单元格粘贴为新场景</translation>
    </message>
    <message>
        <source>Change the encoding…</source>
        <translation>更改编码…</translation>
    </message>
    <message>
        <source>Open a scene or a table</source>
        <translation>打开场景或表格</translation>
    </message>
    <message>
        <source>Open the labels for {name}</source>
        <translation>打开 {name} 的标签</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Scenes and tables</source>
        <translation>场景和表格</translation>
    </message>
    <message>
        <source>&amp;Clear this list</source>
        <translation>清空列表(&amp;C)</translation>
    </message>
    <message>
        <source>Pasted cells</source>
        <translation>粘贴的单元格</translation>
    </message>
    <message>
        <source>There are no cells to paste. Copy some in a spreadsheet first.</source>
        <translation>没有可粘贴的单元格。请先在电子表格里复制。</translation>
    </message>
    <message>
        <source>Reading {name}…</source>
        <translation>正在读取 {name}…</translation>
    </message>
    <message>
        <source>{name} was not opened. {cause}</source>
        <translation>未能打开 {name}。{cause}</translation>
    </message>
    <message>
        <source>Nothing was pasted. {cause}</source>
        <translation>未能粘贴。{cause}</translation>
    </message>
    <message>
        <source>Labels from another file…</source>
        <translation>从另一个文件读取标签…</translation>
    </message>
    <message>
        <source>Choose columns…</source>
        <translation>选择列…</translation>
    </message>
    <message>
        <source>&amp;Flip class</source>
        <translation>翻转类别(&amp;F)</translation>
    </message>
    <message>
        <source>Mark as &amp;outlier</source>
        <translation>标为异常点(&amp;O)</translation>
    </message>
    <message>
        <source>Make a &amp;test point</source>
        <translation>设为测试点(&amp;T)</translation>
    </message>
    <message>
        <source>Type &amp;coordinates…</source>
        <translation>输入坐标(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Add a &amp;point at…</source>
        <translation>按坐标添加点(&amp;P)…</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>Select all outliers</source>
        <translation>选中所有异常点</translation>
    </message>
    <message>
        <source>Select the next point</source>
        <translation>选中下一个点</translation>
    </message>
    <message>
        <source>Select the previous point</source>
        <translation>选中上一个点</translation>
    </message>
    <message>
        <source>Flip {n} point</source>
        <translation>翻转 {n} 个点</translation>
    </message>
    <message>
        <source>Flip {n} points</source>
        <translation>翻转 {n} 个点</translation>
    </message>
    <message>
        <source>Delete {n} point</source>
        <translation>删除 {n} 个点</translation>
    </message>
    <message>
        <source>Delete {n} points</source>
        <translation>删除 {n} 个点</translation>
    </message>
    <message>
        <source>Mark {n} outlier</source>
        <translation>标记 {n} 个异常点</translation>
    </message>
    <message>
        <source>Mark {n} outliers</source>
        <translation>标记 {n} 个异常点</translation>
    </message>
    <message>
        <source>Unmark {n} outlier</source>
        <translation>取消标记 {n} 个异常点</translation>
    </message>
    <message>
        <source>Unmark {n} outliers</source>
        <translation>取消标记 {n} 个异常点</translation>
    </message>
    <message>
        <source>Make {n} test point</source>
        <translation>把 {n} 个点设为测试点</translation>
    </message>
    <message>
        <source>Make {n} test points</source>
        <translation>把 {n} 个点设为测试点</translation>
    </message>
    <message>
        <source>Make {n} training point</source>
        <translation>把 {n} 个点设为训练点</translation>
    </message>
    <message>
        <source>Make {n} training points</source>
        <translation>把 {n} 个点设为训练点</translation>
    </message>
    <message>
        <source>The selected points move together, so that their centre is here.</source>
        <translation>选中的点会一起移动，使它们的中心落在这里。</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>坐标</translation>
    </message>
    <message>
        <source>Add a point</source>
        <translation>添加点</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Add point</source>
        <translation>添加点</translation>
    </message>
    <message>
        <source>No point is marked as an outlier.</source>
        <translation>还没有点被标为异常点。</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>演示(&amp;P)</translation>
    </message>
    <message>
        <source>Play the slides from the first, or show this scene, full screen and live</source>
        <translation>全屏从头播放幻灯片，或展示当前场景，仍可操作</translation>
    </message>
    <message>
        <source>Present from &amp;here</source>
        <translation>从这里开始演示(&amp;H)</translation>
    </message>
    <message>
        <source>Go full screen with what is on screen now</source>
        <translation>全屏显示当前画面</translation>
    </message>
    <message>
        <source>Go &amp;back to the slide as kept</source>
        <translation>回到幻灯片原样(&amp;B)</translation>
    </message>
    <message>
        <source>Stop presenting (Esc)</source>
        <translation>结束演示（Esc）</translation>
    </message>
    <message>
        <source>Previous round</source>
        <translation>上一轮</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>下一轮</translation>
    </message>
    <message>
        <source>Recover &amp;unsaved work</source>
        <translation>恢复未保存的内容(&amp;U)</translation>
    </message>
    <message>
        <source>Lesson steps</source>
        <translation>课程中的步骤</translation>
    </message>
    <message>
        <source>The slides of {name} were not saved. Undo goes back to them, and File &gt; Recover unsaved work keeps them.</source>
        <translation>{name} 的幻灯片尚未保存。可用“撤销”返回，“文件 &gt; 恢复未保存的内容”中也留有副本。</translation>
    </message>
    <message>
        <source>The lab did not close normally. Your unsaved work is back.</source>
        <translation>程序上次没有正常关闭，未保存的内容已恢复。</translation>
    </message>
    <message>
        <source>Unsaved work was kept: {work}.</source>
        <translation>有未保存的内容被保留了下来：{work}。</translation>
    </message>
    <message>
        <source>More is under File &gt; Recover unsaved work.</source>
        <translation>其余的在“文件 &gt; 恢复未保存的内容”里。</translation>
    </message>
    <message>
        <source>Recover it</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>There is no unsaved work</source>
        <translation>没有未保存的内容</translation>
    </message>
    <message>
        <source>Unsaved work could not be recovered. {cause}</source>
        <translation>未能恢复未保存的内容。{cause}</translation>
    </message>
    <message>
        <source>{name}, {n} point, {time}</source>
        <translation>{name}，{n} 个点，{time}</translation>
    </message>
    <message>
        <source>{name}, {n} points, {time}</source>
        <translation>{name}，{n} 个点，{time}</translation>
    </message>
    <message>
        <source>{name}, {n} slide, {time}</source>
        <translation>{name}，{n} 张幻灯片，{time}</translation>
    </message>
    <message>
        <source>{name}, {n} slides, {time}</source>
        <translation>{name}，{n} 张幻灯片，{time}</translation>
    </message>
    <message>
        <source>d MMM, HH:mm</source>
        <translation>M月d日 HH:mm</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save the scene and its slides. An imported table is never written over.</source>
        <translation>保存场景及其幻灯片。导入的表格绝不会被覆盖。</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Save the scene</source>
        <translation>保存场景</translation>
    </message>
    <message>
        <source>Save the lecture</source>
        <translation>保存课件</translation>
    </message>
    <message>
        <source>Scenes</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>{name} has changed on disk since you opened it, so it was not saved over.</source>
        <translation>{name} 在你打开之后已在磁盘上被改动，因此没有覆盖它。</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>覆盖它</translation>
    </message>
    <message>
        <source>The scene was not saved. {cause}</source>
        <translation>未能保存场景。{cause}</translation>
    </message>
    <message>
        <source>Save elsewhere…</source>
        <translation>保存到别处…</translation>
    </message>
    <message>
        <source>&amp;Keep only the support vectors</source>
        <translation>只保留支持向量(&amp;K)</translation>
    </message>
    <message>
        <source>Delete every training point with α = 0. Under hinge, w stays</source>
        <translation>删除所有 α = 0 的训练点。在 hinge 损失下 w 不变</translation>
    </message>
    <message>
        <source>&amp;Plant outliers…</source>
        <translation>放入异常点(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Flip a share of the labels…</source>
        <translation>翻转部分标签(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Mirror the outliers</source>
        <translation>镜像异常点(&amp;M)</translation>
    </message>
    <message>
        <source>Mirror the outliers</source>
        <translation>镜像异常点</translation>
    </message>
    <message>
        <source>Reflect the outliers into the other class, with the other label</source>
        <translation>把异常点镜像到另一类里，并换成相反的标签</translation>
    </message>
    <message>
        <source>Split off &amp;test points…</source>
        <translation>划出测试点(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Standardise the columns</source>
        <translation>标准化两列数据(&amp;S)</translation>
    </message>
    <message>
        <source>Standardise the columns</source>
        <translation>标准化各列</translation>
    </message>
    <message>
        <source>Give both columns mean 0 and deviation 1. This changes the model</source>
        <translation>让两列的均值为 0、标准差为 1。这会改变模型</translation>
    </message>
    <message>
        <source>&amp;Name the axes and classes…</source>
        <translation>命名坐标轴和类别(&amp;N)…</translation>
    </message>
    <message>
        <source>Still solving: try again when the boundary is drawn.</source>
        <translation>还在求解：请等分界线画出来再试。</translation>
    </message>
    <message>
        <source>Keep only the support vectors</source>
        <translation>只保留支持向量</translation>
    </message>
    <message>
        <source>A cluster of class {minus}, deep inside class {plus}.</source>
        <translation>在类别 {plus} 的深处放入一簇类别 {minus} 的点。</translation>
    </message>
    <message>
        <source>Plant outliers</source>
        <translation>放入异常点</translation>
    </message>
    <message>
        <source>Outliers</source>
        <translation>异常点数</translation>
    </message>
    <message>
        <source>Plant {n} outlier</source>
        <translation>放入 {n} 个异常点</translation>
    </message>
    <message>
        <source>Plant {n} outliers</source>
        <translation>放入 {n} 个异常点</translation>
    </message>
    <message>
        <source>Random training points change class, and are marked as outliers.</source>
        <translation>随机挑一些训练点改变类别，并标为异常点。</translation>
    </message>
    <message>
        <source>Flip labels</source>
        <translation>翻转标签</translation>
    </message>
    <message>
        <source>The same share of each class stops training, and is scored instead.</source>
        <translation>每类划出相同比例的点，不参加训练，只用来评分。</translation>
    </message>
    <message>
        <source>Split off test points</source>
        <translation>划出测试点</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>比例</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Horizontal axis</source>
        <translation>横轴</translation>
    </message>
    <message>
        <source>Vertical axis</source>
        <translation>纵轴</translation>
    </message>
    <message>
        <source>Class −1</source>
        <translation>类别 −1</translation>
    </message>
    <message>
        <source>Class +1</source>
        <translation>类别 +1</translation>
    </message>
    <message>
        <source>The two classes need different names.</source>
        <translation>两个类别不能同名。</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation>主题(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>Place points of class +1</source>
        <translation>放置类别 +1 的点</translation>
    </message>
    <message>
        <source>Place points of class −1</source>
        <translation>放置类别 −1 的点</translation>
    </message>
    <message>
        <source>Outlier</source>
        <translation>异常点</translation>
    </message>
    <message>
        <source>Place a point of the class that does not belong there</source>
        <translation>放置一个不该出现在那里的点</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>画笔</translation>
    </message>
    <message>
        <source>Spray points of the class chosen last</source>
        <translation>喷洒上次所选类别的点</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>橡皮</translation>
    </message>
    <message>
        <source>Rub points out</source>
        <translation>擦除点</translation>
    </message>
    <message>
        <source>Note</source>
        <comment>on the plot</comment>
        <translation>批注</translation>
    </message>
    <message>
        <source>Add a few words, with an arrow to a point or a place</source>
        <translation>添加几句话，并用箭头指向一个点或位置</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>The size of the brush and the eraser ([ and ])</source>
        <translation>画笔和橡皮的大小（[ 和 ]）</translation>
    </message>
    <message>
        <source>Smaller brush</source>
        <translation>缩小画笔</translation>
    </message>
    <message>
        <source>Larger brush</source>
        <translation>放大画笔</translation>
    </message>
    <message>
        <source>No title</source>
        <translation>无标题</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>The words above the figure</source>
        <translation>图形上方的文字</translation>
    </message>
    <message>
        <source>Li&amp;ve sentence</source>
        <translation>自动标题(&amp;V)</translation>
    </message>
    <message>
        <source>Title the figure by what it shows</source>
        <translation>按图形的内容生成标题</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>标题(&amp;T)</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>How the export will look</source>
        <translation>导出后的效果</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>Put it on the clipboard</source>
        <translation>复制到剪贴板</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Choose a file to write it to</source>
        <translation>选择要写入的文件</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Close this dialog</source>
        <translation>关闭此对话框</translation>
    </message>
    <message>
        <source>Working on the preview…</source>
        <translation>正在生成预览…</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>格式(&amp;F)</translation>
    </message>
    <message>
        <source>The kind of file</source>
        <translation>文件类型</translation>
    </message>
    <message>
        <source>S&amp;how</source>
        <translation>内容(&amp;H)</translation>
    </message>
    <message>
        <source>What the file holds</source>
        <translation>文件里放什么</translation>
    </message>
    <message>
        <source>Si&amp;ze</source>
        <translation>尺寸(&amp;Z)</translation>
    </message>
    <message>
        <source>The shape of the picture</source>
        <translation>图片的形状</translation>
    </message>
    <message>
        <source>Width</source>
        <comment>of a picture</comment>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Width in pixels</source>
        <translation>宽度（像素）</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Height in pixels</source>
        <translation>高度（像素）</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>C&amp;olours</source>
        <translation>配色(&amp;O)</translation>
    </message>
    <message>
        <source>The colours of the figure</source>
        <translation>图形的配色</translation>
    </message>
    <message>
        <source>Marks and lines grow with the text</source>
        <translation>标记和线条随文字一起放大</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>文字大小</translation>
    </message>
    <message>
        <source>Te&amp;xt size</source>
        <translation>文字大小(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Legend</source>
        <translation>图例(&amp;L)</translation>
    </message>
    <message>
        <source>Name the marks and the lines</source>
        <translation>说明各种标记和线条</translation>
    </message>
    <message>
        <source>T&amp;able</source>
        <translation>表格(&amp;A)</translation>
    </message>
    <message>
        <source>Put the figure&apos;s table beside it</source>
        <translation>把对应的表格放在图形旁边</translation>
    </message>
    <message>
        <source>Ha&amp;ndout</source>
        <translation>讲义(&amp;N)</translation>
    </message>
    <message>
        <source>Leave out the speaker notes and the answers</source>
        <translation>不含演讲者备注和答案</translation>
    </message>
    <message>
        <source>Add views</source>
        <translation>加入视图</translation>
    </message>
    <message>
        <source>&amp;Keep my imported data in the PNG</source>
        <translation>在 PNG 中保留导入的数据(&amp;K)</translation>
    </message>
    <message>
        <source>The picture then opens as this scene, and whoever gets it can read every point</source>
        <translation>这样图片就能作为场景打开，拿到它的人也能读出每一个点</translation>
    </message>
    <message>
        <source>Keep my imported data in the PNG</source>
        <translation>在 PNG 中保留导入的数据</translation>
    </message>
    <message>
        <source>Add this view to the deck</source>
        <translation>把这个视图加入幻灯片</translation>
    </message>
    <message>
        <source>Points</source>
        <comment>the table of them</comment>
        <translation>数据点</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>并排比较</translation>
    </message>
    <message>
        <source>scikit-learn and matplotlib code that holds every point</source>
        <translation>包含所有点的 scikit-learn 和 matplotlib 代码</translation>
    </message>
    <message>
        <source>Your {n} slide</source>
        <translation>你的 {n} 张幻灯片</translation>
    </message>
    <message>
        <source>Your {n} slides, in order</source>
        <translation>你的 {n} 张幻灯片，按顺序排列</translation>
    </message>
    <message>
        <source>A deck about this scene. Add slides to export your own instead.</source>
        <translation>一套介绍当前场景的幻灯片。添加幻灯片后，导出的就是你自己的。</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>SVG picture</source>
        <translation>SVG 图片</translation>
    </message>
    <message>
        <source>PDF picture</source>
        <translation>PDF 图片</translation>
    </message>
    <message>
        <source>GIF animation</source>
        <translation>GIF 动画</translation>
    </message>
    <message>
        <source>PowerPoint deck</source>
        <translation>PowerPoint 幻灯片</translation>
    </message>
    <message>
        <source>PDF deck</source>
        <translation>PDF 幻灯片</translation>
    </message>
    <message>
        <source>Deck as numbered pictures</source>
        <translation>幻灯片（编号图片）</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV 表格</translation>
    </message>
    <message>
        <source>Markdown table</source>
        <translation>Markdown 表格</translation>
    </message>
    <message>
        <source>LaTeX table</source>
        <translation>LaTeX 表格</translation>
    </message>
    <message>
        <source>Python script</source>
        <translation>Python 脚本</translation>
    </message>
    <message>
        <source>Jupyter notebook</source>
        <translation>Jupyter 笔记本</translation>
    </message>
    <message>
        <source>The plot alone</source>
        <translation>仅主图</translation>
    </message>
    <message>
        <source>Plot and rounds table</source>
        <translation>主图和轮次表</translation>
    </message>
    <message>
        <source>Hinge beside ramp</source>
        <translation>hinge 与 ramp 并排</translation>
    </message>
    <message>
        <source>A panel for each round</source>
        <translation>每轮一个子图</translation>
    </message>
    <message>
        <source>A file for each round</source>
        <translation>每轮一个文件</translation>
    </message>
    <message>
        <source>Last drag</source>
        <translation>上一次拖动</translation>
    </message>
    <message>
        <source>16:9 slide</source>
        <translation>16:9 幻灯片</translation>
    </message>
    <message>
        <source>4:3 slide</source>
        <translation>4:3 幻灯片</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>正方形</translation>
    </message>
    <message>
        <source>Paper column</source>
        <translation>论文单栏</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Transparent</source>
        <translation>透明</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>Cancel the export</source>
        <translation>取消导出</translation>
    </message>
    <message>
        <source>round {k}</source>
        <translation>第 {k} 轮</translation>
    </message>
    <message>
        <source>round {k} of {total}</source>
        <translation>第 {k} 轮，共 {total} 轮</translation>
    </message>
    <message>
        <source>clean only</source>
        <translation>仅干净点</translation>
    </message>
    <message>
        <source>hard margin</source>
        <translation>硬间隔</translation>
    </message>
    <message>
        <source>hinge</source>
        <translation>hinge</translation>
    </message>
    <message>
        <source>ramp</source>
        <translation>ramp</translation>
    </message>
    <message>
        <source>not ramp</source>
        <translation>非 ramp</translation>
    </message>
    <message>
        <source>unequal scales distort angles</source>
        <translation>两轴比例不同，角度失真</translation>
    </message>
    <message>
        <source>test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>marked as outliers</source>
        <translation>标为异常点</translation>
    </message>
    <message>
        <source>test points</source>
        <translation>测试点</translation>
    </message>
    <message>
        <source>support vector, {condition}</source>
        <translation>支持向量，{condition}</translation>
    </message>
    <message>
        <source>dropped</source>
        <translation>已剔除</translation>
    </message>
    <message>
        <source>on the edge, α = 0</source>
        <translation>在街沿上，α = 0</translation>
    </message>
    <message>
        <source>Dropping points below margin {margin} is no longer the ramp loss: {dropped} dropped, {errors}</source>
        <translation>剔除间隔小于 {margin} 的点，已经不是 ramp 损失了：剔除 {dropped} 个，{errors}</translation>
    </message>
    <message>
        <source>Click to place points of both classes, or open an example.</source>
        <translation>点击放置两类点，或者打开一个示例。</translation>
    </message>
    <message>
        <source>Add a point of the other class to get a boundary.</source>
        <translation>再添加一个另一类的点，就有分界线了。</translation>
    </message>
    <message>
        <source>Turn off the hard margin, try another kernel, or move the classes apart.</source>
        <translation>请取消硬间隔、换个核函数，或把两类点分开些。</translation>
    </message>
    <message>
        <source>Choose another kernel, or use fewer points.</source>
        <translation>请换个核函数，或减少点数。</translation>
    </message>
    <message>
        <source>Standardise the columns, or choose gentler settings.</source>
        <translation>请标准化两列数据，或改用温和些的设置。</translation>
    </message>
    <message>
        <source>{stop} {method}</source>
        <translation>{stop}{method}</translation>
    </message>
    <message>
        <source>the active-set method</source>
        <translation>有效集法</translation>
    </message>
    <message>
        <source>Newton&apos;s method</source>
        <translation>牛顿法</translation>
    </message>
    <message>
        <source>the high-precision method</source>
        <translation>高精度方法</translation>
    </message>
    <message>
        <source>The problem is convex, so one round is enough.</source>
        <translation>这是凸问题，一轮就够了。</translation>
    </message>
    <message>
        <source>Stopped: round {k} would drop every point.</source>
        <translation>已停止：第 {k} 轮会剔除所有的点。</translation>
    </message>
    <message>
        <source>Stopped: round {k} would drop every point of class {name}.</source>
        <translation>已停止：第 {k} 轮会剔除类别 {name} 的所有点。</translation>
    </message>
    <message>
        <source>Stopped: round {k} would repeat an earlier round.</source>
        <translation>已停止：第 {k} 轮会重复先前的某一轮。</translation>
    </message>
    <message>
        <source>Stopped after {k} rounds without settling.</source>
        <translation>{k} 轮之后仍未收敛，已停止。</translation>
    </message>
    <message>
        <source>Converged: there is no point to drop.</source>
        <translation>已收敛：没有要剔除的点。</translation>
    </message>
    <message>
        <source>Converged: round {k} would drop the same point.</source>
        <translation>已收敛：第 {k} 轮要剔除的还是这个点。</translation>
    </message>
    <message>
        <source>Converged: round {k} would drop the same {n} points.</source>
        <translation>已收敛：第 {k} 轮要剔除的还是这 {n} 个点。</translation>
    </message>
    <message>
        <source>Solved by SMO.</source>
        <translation>由 SMO 求解。</translation>
    </message>
    <message>
        <source>In round {k}, {method} took over from SMO.</source>
        <translation>第 {k} 轮改由{method}接替 SMO。</translation>
    </message>
    <message>
        <source>In {n} rounds, {method} took over from SMO.</source>
        <translation>有 {n} 轮改由{method}接替 SMO。</translation>
    </message>
    <message>
        <source>Here {method} took over from SMO.</source>
        <translation>这里改由{method}接替 SMO。</translation>
    </message>
    <message>
        <source>Round {k} of {total} drops {n} point: ‖w‖ is {norm}, with {errors}</source>
        <translation>第 {k} 轮（共 {total} 轮）剔除 {n} 个点：‖w‖ 为 {norm}，{errors}</translation>
    </message>
    <message>
        <source>Round {k} of {total} drops {n} points: ‖w‖ is {norm}, with {errors}</source>
        <translation>第 {k} 轮（共 {total} 轮）剔除 {n} 个点：‖w‖ 为 {norm}，{errors}</translation>
    </message>
    <message>
        <source>{n} outlier changes the prediction for {share:.1%} of the points under hinge</source>
        <translation>{n} 个异常点在 hinge 下改变了 {share:.1%} 的点的预测</translation>
    </message>
    <message>
        <source>{n} outliers change the prediction for {share:.1%} of the points under hinge</source>
        <translation>{n} 个异常点在 hinge 下改变了 {share:.1%} 的点的预测</translation>
    </message>
    <message>
        <source>{n} outlier tilts the hinge boundary by {tilt:.2f}°</source>
        <translation>{n} 个异常点把 hinge 的分界线带偏了 {tilt:.2f}°</translation>
    </message>
    <message>
        <source>{n} outliers tilt the hinge boundary by {tilt:.2f}°</source>
        <translation>{n} 个异常点把 hinge 的分界线带偏了 {tilt:.2f}°</translation>
    </message>
    <message>
        <source>{hinge}; ramp collapses to w = 0</source>
        <translation>{hinge}；ramp 退化为 w = 0</translation>
    </message>
    <message>
        <source>{hinge}, and for {share:.1%} under ramp</source>
        <translation>{hinge}，在 ramp 下是 {share:.1%}</translation>
    </message>
    <message>
        <source>{hinge}; ramp tilts it by {tilt:.2f}°</source>
        <translation>{hinge}；ramp 偏 {tilt:.2f}°</translation>
    </message>
    <message>
        <source>{n:,} of {total:,} training points</source>
        <translation>{total:,} 个训练点里有 {n:,} 个</translation>
    </message>
    <message>
        <source>{n:,} of {total:,} points</source>
        <translation>{total:,} 个点里有 {n:,} 个</translation>
    </message>
    <message>
        <source>{points} hold up this boundary, with {errors}</source>
        <translation>{points}撑起这条分界线，{errors}</translation>
    </message>
    <message>
        <source>{points} hold up a street {width} wide, with {errors}</source>
        <translation>{points}撑起这条街，街宽 {width}，{errors}</translation>
    </message>
    <message>
        <source>{points} hold up a street {width} wide</source>
        <translation>{points}撑起这条街，街宽 {width}</translation>
    </message>
    <message>
        <source>{sentence}; {share:.1%} right on {n} test point</source>
        <translation>{sentence}；{n} 个测试点的准确率为 {share:.1%}</translation>
    </message>
    <message>
        <source>{sentence}; {share:.1%} right on {n} test points</source>
        <translation>{sentence}；{n} 个测试点的准确率为 {share:.1%}</translation>
    </message>
    <message>
        <source>{n} error</source>
        <translation>判错 {n} 个</translation>
    </message>
    <message>
        <source>{n} errors</source>
        <translation>判错 {n} 个</translation>
    </message>
    <message>
        <source>Street</source>
        <translation>街道</translation>
    </message>
    <message>
        <source>The textbooks&apos; margin: the band between the edges f = −1 and f = +1</source>
        <translation>即教科书中的间隔：两条街沿 f = −1 与 f = +1 之间的带状区域</translation>
    </message>
    <message>
        <source>Class regions</source>
        <translation>类别区域</translation>
    </message>
    <message>
        <source>Shade each side in the class predicted there</source>
        <translation>按预测的类别给两侧着色</translation>
    </message>
    <message>
        <source>Equations and w</source>
        <translation>方程与 w</translation>
    </message>
    <message>
        <source>Write each line&apos;s equation on it, and draw w and the street&apos;s width</source>
        <translation>在每条线上写出方程，并画出 w 和街宽</translation>
    </message>
    <message>
        <source>α beside each point</source>
        <translation>在点旁标出 α</translation>
    </message>
    <message>
        <source>Write α beside each support vector</source>
        <translation>在每个支持向量旁写出 α</translation>
    </message>
    <message>
        <source>Slack ξ</source>
        <translation>松弛量 ξ</translation>
    </message>
    <message>
        <source>How far each point falls short of its own edge</source>
        <translation>每个点离自己一侧的街沿还差多远</translation>
    </message>
    <message>
        <source>Grid, and snap to it</source>
        <translation>网格与吸附</translation>
    </message>
    <message>
        <source>Draw a grid with axes through 0. Clicks and drags snap to it.</source>
        <translation>画出网格和过 0 的坐标轴。点击和拖动会吸附到网格上。</translation>
    </message>
    <message>
        <source>Fractions</source>
        <translation>分数</translation>
    </message>
    <message>
        <source>Write simple fractions, such as 1/3 for 0.333</source>
        <translation>写成简单分数，例如把 0.333 写成 1/3</translation>
    </message>
    <message>
        <source>Contours of f</source>
        <translation>f 的等高线</translation>
    </message>
    <message>
        <source>The lines along which f has a round value</source>
        <translation>f 取整齐数值的各条线</translation>
    </message>
    <message>
        <source>Other loss</source>
        <translation>另一种损失</translation>
    </message>
    <message>
        <source>The boundary that the loss you did not choose would give</source>
        <translation>未选中的那种损失会给出的分界线</translation>
    </message>
    <message>
        <source>Clean-only boundary</source>
        <translation>干净点的分界线</translation>
    </message>
    <message>
        <source>The hinge boundary without the marked outliers</source>
        <translation>去掉已标记的异常点后，hinge 给出的分界线</translation>
    </message>
    <message>
        <source>Influence map</source>
        <translation>影响图</translation>
    </message>
    <message>
        <source>The tilt if the outliers were at each place</source>
        <translation>异常点位于各处时的偏角</translation>
    </message>
    <message>
        <source>… rows not shown: {n:,}</source>
        <translation>…另有 {n:,} 行未显示</translation>
    </message>
    <message>
        <source>no line</source>
        <translation>无分界线</translation>
    </message>
    <message>
        <source>en</source>
        <translation>zh_CN</translation>
    </message>
    <message>
        <source>{label}: {text}</source>
        <translation>{label}：{text}</translation>
    </message>
    <message>
        <source>, </source>
        <translation>，</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>正在求解…</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>做给我看</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Restore the step</source>
        <translation>还原这一步</translation>
    </message>
    <message>
        <source>{lesson}, step {k}</source>
        <translation>{lesson}，第 {k} 步</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>Degree {n}</source>
        <translation>{n} 次</translation>
    </message>
    <message>
        <source>test {share:.0%}</source>
        <translation>测试 {share:.0%}</translation>
    </message>
    <message>
        <source>No panel has a fit</source>
        <translation>没有一幅图有解</translation>
    </message>
    <message>
        <source>Only one panel has a fit: {name}</source>
        <translation>只有一幅图有解：{name}</translation>
    </message>
    <message>
        <source>Hinge has {support} and {errors}; {ramp} has {a:,} and {b:,}</source>
        <translation>Hinge 有 {support}、{errors}；{ramp} 分别是 {a:,} 个和 {b:,} 个</translation>
    </message>
    <message>
        <source>degree</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>A larger C narrows the street, from {a} to {b}</source>
        <translation>C 越大，街越窄：从 {a} 到 {b}</translation>
    </message>
    <message>
        <source>A larger {name} fits more closely: the training errors go from {a:,} to {b:,}</source>
        <translation>{name} 越大，拟合得越紧：训练错误从 {a:,} 个变为 {b:,} 个</translation>
    </message>
    <message>
        <source>From {name} = {low} to {high}, the support vectors {a} and the errors {b}</source>
        <translation>{name} 从 {low} 到 {high}，支持向量{a}，错误{b}</translation>
    </message>
    <message>
        <source>stay at {a:,}</source>
        <translation>仍是 {a:,} 个</translation>
    </message>
    <message>
        <source>go from {a:,} to {b:,}</source>
        <translation>从 {a:,} 个变为 {b:,} 个</translation>
    </message>
    <message>
        <source>{names} makes the fewest training errors: {errors:,} of {total:,}</source>
        <translation>训练错误最少的是 {names}：{total:,} 个点错 {errors:,} 个</translation>
    </message>
    <message>
        <source>{names} make the fewest training errors: {errors:,} of {total:,}</source>
        <translation>训练错误最少的是 {names}：{total:,} 个点错 {errors:,} 个</translation>
    </message>
    <message>
        <source>The recall of class {name} goes from {a:.0%} to {b:.0%}; the errors {errors}</source>
        <translation>{name} 类的召回率从 {a:.0%} 变为 {b:.0%}；错误{errors}</translation>
    </message>
    <message>
        <source>The support vectors {support}, and the training errors {errors}</source>
        <translation>支持向量{support}，训练错误{errors}</translation>
    </message>
    <message>
        <source>These kernels make equally many training errors: {n:,}</source>
        <translation>这些核的训练错误一样多：{n:,} 个</translation>
    </message>
    <message>
        <source>The scene has no answer at this value.</source>
        <translation>取这个值时场景无解。</translation>
    </message>
    <message>
        <source>{n} point</source>
        <translation>{n} 个点</translation>
    </message>
    <message>
        <source>{n} points</source>
        <translation>{n} 个点</translation>
    </message>
    <message>
        <source>slide {k} of {n}</source>
        <translation>第 {k} 张，共 {n} 张</translation>
    </message>
    <message>
        <source>Click a point or a place to add a note · drag a note to move it</source>
        <translation>单击一个点或位置添加批注 · 拖动批注可移动</translation>
    </message>
    <message>
        <source>Click to plant an outlier · drag any point</source>
        <translation>单击放置异常点 · 任何点都可拖动</translation>
    </message>
    <message>
        <source>Click to place a point · right-click for the other class · drag any point</source>
        <translation>单击放点 · 右键单击放另一类 · 任何点都可拖动</translation>
    </message>
    <message>
        <source>hold {key} to leave the grid</source>
        <translation>按住 {key} 不吸附网格</translation>
    </message>
    <message>
        <source>{loss} finds {a:.1%} of class {minus} and {b:.1%} of class {plus}</source>
        <translation>{loss} 找出了 {minus} 类的 {a:.1%} 和 {plus} 类的 {b:.1%}</translation>
    </message>
    <message>
        <source>Hinge has {hinge}; ramp drops {dropped:,} and has {ramp}</source>
        <translation>Hinge 有 {hinge}；ramp 剔除 {dropped:,} 个点后有 {ramp}</translation>
    </message>
    <message>
        <source>tilt {tilt:.2f}°</source>
        <translation>偏角 {tilt:.2f}°</translation>
    </message>
    <message>
        <source>{share:.1%} changed</source>
        <translation>{share:.1%} 改判</translation>
    </message>
    <message>
        <source>street {width}</source>
        <translation>街宽 {width}</translation>
    </message>
    <message>
        <source>Ask: {question}</source>
        <translation>提问：{question}</translation>
    </message>
    <message>
        <source>Try it: {task}</source>
        <translation>试一试：{task}</translation>
    </message>
    <message>
        <source>Answer: {answer}</source>
        <translation>答案：{answer}</translation>
    </message>
    <message>
        <source>The fit is hidden until you have answered</source>
        <translation>回答之后才会显示解</translation>
    </message>
    <message>
        <source>This describes the lesson&apos;s own scene, not yours. R restores the step.</source>
        <translation>这里说的是课程自带的场景，不是你现在的。按 R 可还原这一步。</translation>
    </message>
    <message>
        <source>This does not hold for this scene with these settings.</source>
        <translation>在当前的场景和设置下，这段话不成立。</translation>
    </message>
    <message>
        <source>The step&apos;s text</source>
        <translation>这一步的讲解</translation>
    </message>
    <message>
        <source>Predict:</source>
        <translation>猜一猜：</translation>
    </message>
    <message>
        <source>Try it:</source>
        <translation>试一试：</translation>
    </message>
    <message>
        <source>At the start:</source>
        <translation>开始时：</translation>
    </message>
    <message>
        <source>Answer:</source>
        <translation>答案：</translation>
    </message>
    <message>
        <source>✓ As you predicted.</source>
        <translation>✓ 你猜对了。</translation>
    </message>
    <message>
        <source>You predicted “{choice}”.</source>
        <translation>你猜的是“{choice}”。</translation>
    </message>
    <message>
        <source>Make this your prediction</source>
        <translation>就猜这个</translation>
    </message>
    <message>
        <source>Something went wrong ({error}). Your scene is still here.</source>
        <translation>出了点问题（{error}）。你的场景还在。</translation>
    </message>
    <message>
        <source>The details are in {log}</source>
        <translation>详情见 {log}</translation>
    </message>
    <message>
        <source>Close this message</source>
        <translation>关闭这条消息</translation>
    </message>
    <message>
        <source>Choose what to open from {name}</source>
        <translation>选择要从 {name} 打开的内容</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Choose the one under which the names read rightly</source>
        <translation>选择能正确显示名称的编码</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>The sheet of the workbook that holds the points</source>
        <translation>数据点所在的工作表</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>横轴</translation>
    </message>
    <message>
        <source>The column for the horizontal axis</source>
        <translation>用作横轴的列</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>纵轴</translation>
    </message>
    <message>
        <source>The column for the vertical axis</source>
        <translation>用作纵轴的列</translation>
    </message>
    <message>
        <source>Class column</source>
        <translation>类别列</translation>
    </message>
    <message>
        <source>The column that says which class a row is in</source>
        <translation>标明每行属于哪一类的列</translation>
    </message>
    <message>
        <source>The rows with this label become class −1</source>
        <translation>带这个标签的行作为类别 −1</translation>
    </message>
    <message>
        <source>The rows with this label become class +1</source>
        <translation>带这个标签的行作为类别 +1</translation>
    </message>
    <message>
        <source>Take the classes from a file with one label for each row</source>
        <translation>从每行一个标签的文件中读取类别</translation>
    </message>
    <message>
        <source>None: along a line</source>
        <translation>无：排在一条直线上</translation>
    </message>
    <message>
        <source>All the others</source>
        <translation>其余所有类别</translation>
    </message>
    <message>
        <source>The first rows</source>
        <translation>前几行</translation>
    </message>
    <message>
        <source>The first rows of the table</source>
        <translation>表格的前几行</translation>
    </message>
    <message>
        <source>Give each column mean 0 and deviation 1</source>
        <translation>使每列的均值为 0、标准差为 1</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Skipped {n} row that lacks a value in a chosen column.</source>
        <translation>有 {n} 行在所选的列里缺值，已跳过。</translation>
    </message>
    <message>
        <source>Skipped {n} rows that lack a value in a chosen column.</source>
        <translation>有 {n} 行在所选的列里缺值，已跳过。</translation>
    </message>
    <message>
        <source>{name} (column {number})</source>
        <translation>{name}（第 {number} 列）</translation>
    </message>
    <message>
        <source>Column {number}</source>
        <translation>第 {number} 列</translation>
    </message>
    <message>
        <source>{n} point of class {name}</source>
        <translation>类别 {name} 有 {n} 个点</translation>
    </message>
    <message>
        <source>{n} points of class {name}</source>
        <translation>类别 {name} 有 {n} 个点</translation>
    </message>
    <message>
        <source>{n} of them is a test point.</source>
        <translation>其中 {n} 个是测试点。</translation>
    </message>
    <message>
        <source>{n} of them are test points.</source>
        <translation>其中 {n} 个是测试点。</translation>
    </message>
    <message>
        <source>Left out {n} row of another class.</source>
        <translation>有 {n} 行属于其他类别，未导入。</translation>
    </message>
    <message>
        <source>Left out {n} rows of other classes.</source>
        <translation>有 {n} 行属于其他类别，未导入。</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Hinge</source>
        <translation>Hinge</translation>
    </message>
    <message>
        <source>The usual loss: a point costs more the further it strays</source>
        <translation>常用的损失：点越界越深，罚得越多</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>Ramp</translation>
    </message>
    <message>
        <source>The hinge loss with a cap, so that far outliers stop pulling</source>
        <translation>有上限的 hinge 损失，远处的异常点因此不再起作用</translation>
    </message>
    <message>
        <source>The ramp&apos;s cap</source>
        <translation>ramp 的上限</translation>
    </message>
    <message>
        <source>The most that one point can cost, in units of C</source>
        <translation>单个点的最大代价，以 C 为单位</translation>
    </message>
    <message>
        <source>CCCP drops the points whose y·f(x) is below this value s. That minimises the ramp capped at 1 − s. From 1 up, it is no ramp</source>
        <translation>CCCP 剔除 y·f(x) 低于此值 s 的点，即最小化上限为 1 − s 的 ramp 损失。s ≥ 1 时不再是 ramp</translation>
    </message>
    <message>
        <source>Degree</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>Ramp capped at {cap}</source>
        <translation>ramp 上限为 {cap}</translation>
    </message>
    <message>
        <source>Not a ramp loss</source>
        <translation>不是 ramp 损失</translation>
    </message>
    <message>
        <source>Raise C for the smaller class and lower it for the larger, so both count the same</source>
        <translation>调高小类的 C、调低大类的 C，使两类同等重要</translation>
    </message>
    <message>
        <source>Now C × {minus} for class −1, and C × {plus} for class +1</source>
        <translation>当前 −1 类为 C × {minus}，+1 类为 C × {plus}</translation>
    </message>
    <message>
        <source>A hard margin ignores class weights</source>
        <translation>硬间隔不受类别权重影响</translation>
    </message>
    <message>
        <source>Drop below margin</source>
        <translation>剔除点的间隔阈值</translation>
    </message>
    <message>
        <source>Penalty C</source>
        <translation>惩罚系数 C</translation>
    </message>
    <message>
        <source>The price of slack: a small C buys a wide street, a large C shallow violations</source>
        <translation>松弛量的单价：C 小则街宽，C 大则越界浅</translation>
    </message>
    <message>
        <source>Hard margin</source>
        <translation>硬间隔</translation>
    </message>
    <message>
        <source>degree {degree}</source>
        <translation>次数 {degree}</translation>
    </message>
    <message>
        <source>Hinge loss</source>
        <translation>Hinge 损失</translation>
    </message>
    <message>
        <source>Ramp loss</source>
        <translation>Ramp 损失</translation>
    </message>
    <message>
        <source>Ramp loss capped at {cap}</source>
        <translation>Ramp 损失，上限 {cap}</translation>
    </message>
    <message>
        <source>Dropping below margin {margin}</source>
        <translation>剔除间隔低于 {margin} 的点</translation>
    </message>
    <message>
        <source>linear kernel</source>
        <translation>线性核</translation>
    </message>
    <message>
        <source>quadratic features</source>
        <translation>二次特征</translation>
    </message>
    <message>
        <source>polynomial kernel</source>
        <translation>多项式核</translation>
    </message>
    <message>
        <source>RBF kernel</source>
        <translation>RBF 核</translation>
    </message>
    <message>
        <source>class weights {negative} for −1, {positive} for +1</source>
        <translation>类别权重：−1 类 {negative}，+1 类 {positive}</translation>
    </message>
    <message>
        <source>balanced classes</source>
        <translation>类别已平衡</translation>
    </message>
    <message>
        <source>No point may enter the street: C = ∞</source>
        <translation>任何点都不许进入街里：C = ∞</translation>
    </message>
    <message>
        <source>Balance the classes</source>
        <translation>平衡两类</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>核函数</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>线性</translation>
    </message>
    <message>
        <source>Quadratic</source>
        <translation>二次</translation>
    </message>
    <message>
        <source>Polynomial</source>
        <translation>多项式</translation>
    </message>
    <message>
        <source>RBF (Gaussian)</source>
        <translation>RBF（高斯）</translation>
    </message>
    <message>
        <source>Which shapes the boundary may take</source>
        <translation>决定分界线可以是什么形状</translation>
    </message>
    <message>
        <source>Set to scale</source>
        <translation>设为 scale</translation>
    </message>
    <message>
        <source>γ = 1 / (2 · the variance of the points), as in scikit-learn</source>
        <translation>γ = 1 / (2 · 各点坐标的方差)，与 scikit-learn 相同</translation>
    </message>
    <message>
        <source>How finely the kernel sees: a large γ lets the boundary bend around single points</source>
        <translation>核函数看得多细：γ 大时，分界线可以绕着单个点拐弯</translation>
    </message>
    <message>
        <source>The highest power in the polynomial</source>
        <translation>多项式的最高次数</translation>
    </message>
    <message>
        <source>The weight of the lower powers; 0 leaves only the highest</source>
        <translation>低次项的权重；取 0 时只剩最高次项</translation>
    </message>
    <message>
        <source>La&amp;yers</source>
        <translation>图层(&amp;Y)</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>More layers</source>
        <translation>更多图层</translation>
    </message>
    <message>
        <source>Every layer of the plot, the rare ones too</source>
        <translation>图的全部图层，包括不常用的</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Change {setting}</source>
        <translation>修改 {setting}</translation>
    </message>
    <message>
        <source>Change the loss</source>
        <translation>更换损失</translation>
    </message>
    <message>
        <source>Switch the hard margin</source>
        <translation>切换硬间隔</translation>
    </message>
    <message>
        <source>Weigh every point the same</source>
        <translation>各点权重相同</translation>
    </message>
    <message>
        <source>Change the kernel</source>
        <translation>更换核函数</translation>
    </message>
    <message>
        <source>Figure of the view</source>
        <translation>视图的图形</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>street</source>
        <translation>街</translation>
    </message>
    <message>
        <source>The band between the edges f = −1 and f = +1. Textbooks call it the margin. It is 2/‖w‖ wide.</source>
        <translation>两条街沿 f = −1 和 f = +1 之间的带状区域，教材称之为间隔，宽为 2/‖w‖。</translation>
    </message>
    <message>
        <source>A point&apos;s functional margin is y·f(x): 1 on its own edge of the street, 0 on the boundary, and negative on the wrong side.</source>
        <translation>点的函数间隔是 y·f(x)：在本类的街沿上为 1，在分界线上为 0，在错误一侧为负。</translation>
    </message>
    <message>
        <source>ξ is how far y·f(x) falls short of 1. It is the point&apos;s hinge loss.</source>
        <translation>ξ 是 y·f(x) 比 1 少的量，也就是该点的 hinge 损失。</translation>
    </message>
    <message>
        <source>How hard a point pulls on the boundary: 0 outside the street, up to C on its edge, and C past it. Support vectors have α &gt; 0.</source>
        <translation>一个点拉分界线的力：在街外为 0，在街沿上不超过 C，越过街沿为 C。α &gt; 0 的点就是支持向量。</translation>
    </message>
    <message>
        <source>The price of one unit of slack. A small C buys a wide street, a large C shallow violations.</source>
        <translation>每单位松弛量的罚款。C 小则街宽，C 大则越界浅。</translation>
    </message>
    <message>
        <source>How finely a kernel sees. With a large γ the RBF boundary bends around single points.</source>
        <translation>核函数看得多细。γ 大时，RBF 的分界线会绕着单个点拐弯。</translation>
    </message>
    <message>
        <source>How to use the lab</source>
        <translation>使用方法</translation>
    </message>
    <message>
        <source>How to</source>
        <translation>怎样做</translation>
    </message>
    <message>
        <source>Mouse and trackpad</source>
        <translation>鼠标和触控板</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>术语</translation>
    </message>
    <message>
        <source>Teach from scratch</source>
        <translation>从零讲起</translation>
    </message>
    <message>
        <source>File &gt; New empty scene, then click points onto the grid. Switch on “Equations and w”, and read the worked solution beside the plot</source>
        <translation>选择“文件 &gt; 新建空场景”，在网格上单击放点。勾选“方程与 w”，再看图旁的求解过程</translation>
    </message>
    <message>
        <source>Show what outliers do</source>
        <translation>展示异常点的影响</translation>
    </message>
    <message>
        <source>Plant a few with the Outlier tool, and switch between Hinge and Ramp</source>
        <translation>用“异常点”工具放几个点，再在 Hinge 和 Ramp 之间切换</translation>
    </message>
    <message>
        <source>Choose C and γ</source>
        <translation>选择 C 和 γ</translation>
    </message>
    <message>
        <source>Open the Cross-validation view and click a cell, or put several values side by side</source>
        <translation>打开“交叉验证”视图并单击一格，或把几个取值并排比较</translation>
    </message>
    <message>
        <source>Make a deck</source>
        <translation>制作幻灯片</translation>
    </message>
    <message>
        <source>Click Add slide whenever the plot makes your point. Then Present, or Export</source>
        <translation>图能说明问题时就单击“添加幻灯片”，之后演示或导出</translation>
    </message>
    <message>
        <source>Bring your data</source>
        <translation>使用自己的数据</translation>
    </message>
    <message>
        <source>Drop a file on the window, or paste cells from a spreadsheet</source>
        <translation>把文件拖到窗口上，或粘贴电子表格的单元格</translation>
    </message>
    <message>
        <source>Click empty space</source>
        <translation>单击空白处</translation>
    </message>
    <message>
        <source>Add a point. Right-click adds the other class</source>
        <translation>添加一个点。右键添加另一类</translation>
    </message>
    <message>
        <source>Drag a point</source>
        <translation>拖动点</translation>
    </message>
    <message>
        <source>Move it, or the whole selection. Escape cancels</source>
        <translation>移动它或所有选中的点。Esc 取消</translation>
    </message>
    <message>
        <source>Hold {key}</source>
        <translation>按住 {key}</translation>
    </message>
    <message>
        <source>Place or drag a point off the grid</source>
        <translation>放点或拖动时不吸附网格</translation>
    </message>
    <message>
        <source>Drag empty space</source>
        <translation>在空白处拖动</translation>
    </message>
    <message>
        <source>Select. Shift adds to the selection, or picks from a crowd</source>
        <translation>框选。按住 Shift 可追加，或从密集处选点</translation>
    </message>
    <message>
        <source>Read a point&apos;s α and role, or f over empty space</source>
        <translation>查看点的 α 和作用，或空白处的 f</translation>
    </message>
    <message>
        <source>Wheel, pinch</source>
        <translation>滚轮、双指捏合</translation>
    </message>
    <message>
        <source>Right-click a point</source>
        <translation>右键单击点</translation>
    </message>
    <message>
        <source>Flip it, mark it or delete it</source>
        <translation>翻转、标记或删除</translation>
    </message>
    <message>
        <source>Click a note</source>
        <translation>单击批注</translation>
    </message>
    <message>
        <source>Edit it. Drag to move it, right-click to delete it</source>
        <translation>编辑批注。拖动可移动，右键单击可删除</translation>
    </message>
    <message>
        <source>Hover</source>
        <translation>悬停</translation>
    </message>
    <message>
        <source>Zoom about the pointer</source>
        <translation>以指针为中心缩放</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Two fingers, Space-drag</source>
        <translation>双指滑动、空格加拖动</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Nudge the selection, or pan. Shift nudges further</source>
        <translation>微移选中的点，或平移。按住 Shift 步子更大</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>主图</translation>
    </message>
    <message>
        <source>Play the rounds</source>
        <translation>逐轮播放</translation>
    </message>
    <message>
        <source>Choose a row to draw that round</source>
        <translation>选中一行，就画出那一轮</translation>
    </message>
    <message>
        <source>No fit.</source>
        <translation>没有解。</translation>
    </message>
    <message>
        <source>{points}, {n:,} selected</source>
        <translation>{points}，已选 {n:,} 个</translation>
    </message>
    <message>
        <source>Drag to spray class {name} · right-drag for class {other}</source>
        <translation>拖动喷洒类别 {name} · 右键拖动喷洒类别 {other}</translation>
    </message>
    <message>
        <source>Click or drag to erase · [ and ] change the size</source>
        <translation>单击或拖动擦除 · 按 [ 和 ] 调整大小</translation>
    </message>
    <message>
        <source>Change the model. Undo takes it back</source>
        <translation>更改模型。可以撤销</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Show the view&apos;s &amp;table</source>
        <translation>显示视图的表格(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Stop or resume the view</source>
        <translation>停止或继续计算视图(&amp;S)</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Table of the view</source>
        <translation>视图的表格</translation>
    </message>
    <message>
        <source>This scene is slow until the solver has been compiled, which happens only once.</source>
        <translation>求解器编译完成之前，这个场景会比较慢。编译只需一次。</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>How much of the solver has been compiled</source>
        <translation>求解器已编译了多少</translation>
    </message>
    <message>
        <source>numba is not installed, so large scenes solve slowly. The answers are the same.</source>
        <translation>未安装 numba，因此大场景求解较慢，但结果相同。</translation>
    </message>
    <message>
        <source>How much of the view has been worked out</source>
        <translation>视图已经算了多少</translation>
    </message>
    <message>
        <source>Show it beside the plot</source>
        <translation>在图旁显示</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>Stopped before the end. Resume it, or edit the scene.</source>
        <translation>还没算完就停止了。可以继续，或者编辑场景。</translation>
    </message>
    <message>
        <source>&amp;Enlarge the view</source>
        <translation>放大视图(&amp;E)</translation>
    </message>
    <message>
        <source>Let the view share the stage with the plot</source>
        <translation>让视图与主图并排显示</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Choose what to show beside the plot</source>
        <translation>选择图旁显示的内容</translation>
    </message>
    <message>
        <source>Autosave is failing, so save your work yourself. {cause}</source>
        <translation>自动保存出了问题，请手动保存。{cause}</translation>
    </message>
    <message>
        <source>From slide {k}</source>
        <translation>来自第 {k} 张</translation>
    </message>
    <message>
        <source>Open {name}</source>
        <translation>打开 {name}</translation>
    </message>
    <message>
        <source>Add slides</source>
        <translation>添加幻灯片</translation>
    </message>
    <message>
        <source>Go to slide {k}</source>
        <translation>转到第 {k} 张幻灯片</translation>
    </message>
    <message>
        <source>Move {n} point</source>
        <translation>移动 {n} 个点</translation>
    </message>
    <message>
        <source>Move {n} points</source>
        <translation>移动 {n} 个点</translation>
    </message>
    <message>
        <source>Spray {n} point</source>
        <translation>喷洒 {n} 个点</translation>
    </message>
    <message>
        <source>Spray {n} points</source>
        <translation>喷洒 {n} 个点</translation>
    </message>
    <message>
        <source>Erase {n} point</source>
        <translation>擦除 {n} 个点</translation>
    </message>
    <message>
        <source>Erase {n} points</source>
        <translation>擦除 {n} 个点</translation>
    </message>
    <message>
        <source>Add outlier</source>
        <translation>添加异常点</translation>
    </message>
    <message>
        <source>Test point, class {name}</source>
        <translation>测试点，类别 {name}</translation>
    </message>
    <message>
        <source>Outlier, class {name}</source>
        <translation>异常点，类别 {name}</translation>
    </message>
    <message>
        <source>Class {name}</source>
        <translation>类别 {name}</translation>
    </message>
    <message>
        <source>not a support vector</source>
        <translation>不是支持向量</translation>
    </message>
    <message>
        <source>on the edge, but not a support vector</source>
        <translation>在街沿上，但不是支持向量</translation>
    </message>
    <message>
        <source>y·f(x) = {margin}, α = {alpha}, loss = {loss}</source>
        <translation>y·f(x) = {margin}，α = {alpha}，损失 = {loss}</translation>
    </message>
    <message>
        <source>y·f(x) = {margin}, never trains</source>
        <translation>y·f(x) = {margin}，不参与训练</translation>
    </message>
    <message>
        <source>support vector, on the edge</source>
        <translation>支持向量，在街沿上</translation>
    </message>
    <message>
        <source>support vector, at the limit C</source>
        <translation>支持向量，已达上限 C</translation>
    </message>
    <message>
        <source>dropped: it has no say</source>
        <translation>已剔除：没有发言权</translation>
    </message>
    <message>
        <source>Ramp drops no point here, so it gives the same boundary as hinge</source>
        <translation>ramp 在这里没有剔除任何点，分界线与 hinge 相同</translation>
    </message>
    <message>
        <source>{n} support vector</source>
        <translation>{n} 个支持向量</translation>
    </message>
    <message>
        <source>{n} support vectors</source>
        <translation>{n} 个支持向量</translation>
    </message>
    <message>
        <source>at most {small:.0%} of the rest change class</source>
        <translation>其余点至多 {small:.0%} 改判</translation>
    </message>
    <message>
        <source>the tilt is {small}° or less</source>
        <translation>偏角不超过 {small}°</translation>
    </message>
    <message>
        <source>Moving {n} point, {effect} on {hinge:.0%} of the map under hinge</source>
        <translation>移动 {n} 个点，hinge 下图中 {hinge:.0%} 的位置{effect}</translation>
    </message>
    <message>
        <source>Moving {n} points, {effect} on {hinge:.0%} of the map under hinge</source>
        <translation>移动 {n} 个点，hinge 下图中 {hinge:.0%} 的位置{effect}</translation>
    </message>
    <message>
        <source>{hinge}, and on {share:.0%} under {ramp}</source>
        <translation>{hinge}，在 {ramp} 下占 {share:.0%}</translation>
    </message>
    <message>
        <source>Points changed if this one were here</source>
        <translation>若这个点在此处，改判的点</translation>
    </message>
    <message>
        <source>Points changed if these {n} were here</source>
        <translation>若这 {n} 个点在此处，改判的点</translation>
    </message>
    <message>
        <source>Tilt if the point were here</source>
        <translation>该点移到此处时的偏角</translation>
    </message>
    <message>
        <source>Tilt if the {n} points were here</source>
        <translation>{n} 个点移到此处时的偏角</translation>
    </message>
    <message>
        <source>{what}, under {loss}</source>
        <translation>{what}（{loss}）</translation>
    </message>
    <message>
        <source>There is no boundary: w is 0, or there is no fit.</source>
        <translation>没有分界线：w 为 0，或者没有解。</translation>
    </message>
    <message>
        <source>Hinge tilt</source>
        <translation>Hinge 偏角</translation>
    </message>
    <message>
        <source>Ramp tilt</source>
        <translation>Ramp 偏角</translation>
    </message>
    <message>
        <source>Influence</source>
        <translation>影响</translation>
    </message>
    <message>
        <source>The tilt under each loss, if the outliers or the selection were elsewhere</source>
        <translation>假如异常点或选中的点在别处，两种损失下的偏角各是多少</translation>
    </message>
    <message>
        <source>Points on the chosen loss</source>
        <translation>点画在所选损失上</translation>
    </message>
    <message>
        <source>Points on hinge</source>
        <translation>点画在 hinge 上</translation>
    </message>
    <message>
        <source>Points on ramp</source>
        <translation>点画在 ramp 上</translation>
    </message>
    <message>
        <source>Points on logistic</source>
        <translation>点画在逻辑损失上</translation>
    </message>
    <message>
        <source>Points on 0–1</source>
        <translation>点画在 0–1 损失上</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>The curve that the points ride on</source>
        <translation>把点画在哪条曲线上</translation>
    </message>
    <message>
        <source>Every margin is 1 or more, so no point pays any hinge or ramp loss</source>
        <translation>所有间隔都不小于 1，没有点产生 hinge 或 ramp 损失</translation>
    </message>
    <message>
        <source>{n} point has a margin below 1: it costs {hinge} under hinge and {ramp} under ramp</source>
        <translation>{n} 个点的间隔小于 1：hinge 罚 {hinge}，ramp 罚 {ramp}</translation>
    </message>
    <message>
        <source>{n} points have a margin below 1: they cost {hinge} under hinge and {ramp} under ramp</source>
        <translation>{n} 个点的间隔小于 1：hinge 共罚 {hinge}，ramp 共罚 {ramp}</translation>
    </message>
    <message>
        <source>{sentence}, with the class weights</source>
        <translation>{sentence}（已计入类别权重）</translation>
    </message>
    <message>
        <source>{n:,} beyond {end:g}</source>
        <translation>{n:,} 个超过 {end:g}</translation>
    </message>
    <message>
        <source>What a point pays</source>
        <translation>每个点的代价</translation>
    </message>
    <message>
        <source>The bound</source>
        <translation>上界</translation>
    </message>
    <message>
        <source>Which chart to show. The overview has both where there is room</source>
        <translation>显示哪张图。空间足够时，总览同时显示两张</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Both charges lie on or above the ramp</source>
        <translation>两种代价都不低于 ramp</translation>
    </message>
    <message>
        <source>Along the line from one fit to the next</source>
        <translation>沿着相邻两轮的解所在的直线</translation>
    </message>
    <message>
        <source>Round {k} minimises a bound, so the objective cannot rise: {before} → {after}</source>
        <translation>第 {k} 轮最小化一个上界，所以目标值不会上升：{before} → {after}</translation>
    </message>
    <message>
        <source>CCCP stops after round 1, since round 2 would drop a whole class</source>
        <translation>CCCP 在第 1 轮后停止，因为第 2 轮会剔除一整类</translation>
    </message>
    <message>
        <source>No y·f(x) is below {threshold}, so CCCP drops nothing and ends in round 1</source>
        <translation>没有点的 y·f(x) 低于 {threshold}，CCCP 不剔除任何点，第 1 轮即结束</translation>
    </message>
    <message>
        <source>a dropped point
pays {cap}</source>
        <translation>被剔除的点
代价为 {cap}</translation>
    </message>
    <message>
        <source>loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>functional margin y·f(x)</source>
        <translation>函数间隔 y·f(x)</translation>
    </message>
    <message>
        <source>a kept point pays hinge</source>
        <translation>保留的点按 hinge 计</translation>
    </message>
    <message>
        <source>they touch
at {value}</source>
        <translation>两者相接于
{value}</translation>
    </message>
    <message>
        <source>bound {bound}
objective {value}</source>
        <translation>上界 {bound}
目标值 {value}</translation>
    </message>
    <message>
        <source>round</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>convex bound</source>
        <translation>凸上界</translation>
    </message>
    <message>
        <source>Objective before</source>
        <translation>之前的目标值</translation>
    </message>
    <message>
        <source>The ramp objective of the round before, where the bound touches it</source>
        <translation>上一轮的 ramp 目标值，上界在此与它相接</translation>
    </message>
    <message>
        <source>Bound after</source>
        <translation>之后的上界</translation>
    </message>
    <message>
        <source>The least value of the convex bound, which this round finds</source>
        <translation>本轮求得的凸上界的最小值</translation>
    </message>
    <message>
        <source>Objective after</source>
        <translation>之后的目标值</translation>
    </message>
    <message>
        <source>The ramp objective of this round, which the bound lies on or above</source>
        <translation>本轮的 ramp 目标值，上界不低于它</translation>
    </message>
    <message>
        <source>Drop below 0</source>
        <translation>剔除阈值设为 0</translation>
    </message>
    <message>
        <source>Switch to ramp</source>
        <translation>改用 ramp</translation>
    </message>
    <message>
        <source>CCCP&apos;s bound</source>
        <translation>CCCP 的上界</translation>
    </message>
    <message>
        <source>Why the ramp objective never rises from one round to the next</source>
        <translation>为什么 ramp 目标值逐轮不会上升</translation>
    </message>
    <message>
        <source>logistic</source>
        <comment>loss</comment>
        <translation>逻辑损失</translation>
    </message>
    <message>
        <source>The functional margin m: below 0 on the wrong side</source>
        <translation>函数间隔 m：在错误一侧时小于 0</translation>
    </message>
    <message>
        <source>The slack ξ = max(0, 1 − m)</source>
        <translation>松弛量 ξ = max(0, 1 − m)</translation>
    </message>
    <message>
        <source>Hinge, capped at {cap}</source>
        <translation>以 {cap} 为上限的 hinge</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>What multiplies C</source>
        <translation>乘在 C 上的系数</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Logistic</source>
        <comment>loss</comment>
        <translation>逻辑损失</translation>
    </message>
    <message>
        <source>1 for a wrong prediction</source>
        <translation>判错记 1</translation>
    </message>
    <message>
        <source>What each point costs at its margin, under four losses</source>
        <translation>四种损失下，每个点按其间隔要付的代价</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>局部极小</translation>
    </message>
    <message>
        <source>The local minimum on the plot. 1 is the best</source>
        <translation>主图上显示第几个局部极小。第 1 个最好</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>起点数</translation>
    </message>
    <message>
        <source>How many random starts CCCP runs from</source>
        <translation>CCCP 从多少个随机起点出发</translation>
    </message>
    <message>
        <source>{found}; the best is at {best}, but the usual start stops at {usual}</source>
        <translation>{found}；最好的是 {best}，常规起点却停在 {usual}</translation>
    </message>
    <message>
        <source>local minima, best first</source>
        <translation>局部极小（从好到差）</translation>
    </message>
    <message>
        <source>ramp objective</source>
        <translation>ramp 目标值</translation>
    </message>
    <message>
        <source>usual start</source>
        <translation>常规起点</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>序号</translation>
    </message>
    <message>
        <source>How many random starts ended here</source>
        <translation>有多少个随机起点落在这里</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>常规</translation>
    </message>
    <message>
        <source>1 where CCCP ends from the plain hinge fit</source>
        <translation>从普通 hinge 解出发的 CCCP 落在这里时记 1</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>判错</translation>
    </message>
    <message>
        <source>SVs</source>
        <translation>支持向量</translation>
    </message>
    <message>
        <source>None of {starts:,} random starts settles; the usual start stops at {usual}</source>
        <translation>{starts:,} 个随机起点都没有收敛；常规起点停在 {usual}</translation>
    </message>
    <message>
        <source>{n:,} starts</source>
        <translation>{n:,} 个起点</translation>
    </message>
    <message>
        <source>{n:,} of {total:,} starts</source>
        <translation>{total:,} 个起点里有 {n:,} 个</translation>
    </message>
    <message>
        <source>{starts} reach {n} local minimum</source>
        <translation>{starts}落进 {n} 个局部极小</translation>
    </message>
    <message>
        <source>{starts} reach {n} local minima</source>
        <translation>{starts}落进 {n} 个局部极小</translation>
    </message>
    <message>
        <source>{found}; the usual start finds the best of them, at {usual}</source>
        <translation>{found}；常规起点找到了其中最好的，目标值 {usual}</translation>
    </message>
    <message>
        <source>{found}; none is better than where the usual start stops, at {usual}</source>
        <translation>{found}；都不比常规起点停下的 {usual} 更好</translation>
    </message>
    <message>
        <source>Ramp objective</source>
        <translation>Ramp 目标值</translation>
    </message>
    <message>
        <source>Street width</source>
        <translation>街宽</translation>
    </message>
    <message>
        <source>w is 0, so there is no street.</source>
        <translation>w 为 0，所以没有街。</translation>
    </message>
    <message>
        <source>The usual start stops at {objective}, short of a minimum</source>
        <translation>常规起点停在 {objective}，还没到局部极小</translation>
    </message>
    <message>
        <source>Local minimum {k} of {total} of the ramp objective, at {objective}</source>
        <translation>ramp 目标的第 {k} 个局部极小（共 {total} 个），目标值 {objective}</translation>
    </message>
    <message>
        <source>Local minimum {k} of {total}, at {objective}, has w = 0 and so no boundary</source>
        <translation>第 {k} 个局部极小（共 {total} 个）目标值 {objective}，w = 0，没有分界线</translation>
    </message>
    <message>
        <source>minimum {k}</source>
        <translation>极小 {k}</translation>
    </message>
    <message>
        <source>Minima</source>
        <translation>局部极小</translation>
    </message>
    <message>
        <source>The local minima that CCCP reaches from random starts</source>
        <translation>CCCP 从随机起点出发落进的局部极小</translation>
    </message>
    <message>
        <source>Step</source>
        <comment>learning rate</comment>
        <translation>步长</translation>
    </message>
    <message>
        <source>How far gradient descent moves for each point</source>
        <translation>梯度下降每看一个点走多远</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>训练遍数</translation>
    </message>
    <message>
        <source>How often gradient descent sees each point</source>
        <translation>梯度下降把每个点看多少遍</translation>
    </message>
    <message>
        <source>Gradient descent overflows with this step</source>
        <translation>这个步长下梯度下降会溢出</translation>
    </message>
    <message>
        <source>Gradient descent leaves points inside the hard margin</source>
        <translation>梯度下降的解仍有点留在硬间隔之内</translation>
    </message>
    <message>
        <source>Gradient descent&apos;s objective is {reached}, the exact one {best}</source>
        <translation>梯度下降的目标值是 {reached}，精确解是 {best}</translation>
    </message>
    <message>
        <source>{descent}; {few:,} points shape the SVM, and all {many:,} the logistic fit</source>
        <translation>{descent}；决定 SVM 的是 {few:,} 个点，决定逻辑回归的是全部 {many:,} 个</translation>
    </message>
    <message>
        <source>Points used</source>
        <translation>起作用的点</translation>
    </message>
    <message>
        <source>The points whose loss has a slope here. All three predict from w and b alone</source>
        <translation>损失在此处斜率不为 0 的点。三者预测时都只用 w 和 b</translation>
    </message>
    <message>
        <source>Margin near 1</source>
        <translation>间隔接近 1</translation>
    </message>
    <message>
        <source>Points that shape it</source>
        <translation>起作用的点</translation>
    </message>
    <message>
        <source>{descent}; logistic regression needs a finite C</source>
        <translation>{descent}；逻辑回归需要有限的 C</translation>
    </message>
    <message>
        <source>A hard margin has no logistic fit, and no objective if it is broken; or w overflows.</source>
        <translation>硬间隔下逻辑回归没有解，违反硬间隔时也没有目标值；或者 w 溢出了。</translation>
    </message>
    <message>
        <source>Exact SVM</source>
        <translation>精确 SVM</translation>
    </message>
    <message>
        <source>Descent</source>
        <translation>梯度下降</translation>
    </message>
    <message>
        <source>Logistic</source>
        <translation>逻辑回归</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>解</translation>
    </message>
    <message>
        <source>Hinge objective</source>
        <translation>Hinge 目标值</translation>
    </message>
    <message>
        <source>The SVM&apos;s objective at this w and b: ½‖w‖² plus C times the hinge loss</source>
        <translation>SVM 在这组 w 和 b 处的目标值：½‖w‖² 加上 C 乘 hinge 损失</translation>
    </message>
    <message>
        <source>Accuracy on all training points</source>
        <translation>全部训练点上的准确率</translation>
    </message>
    <message>
        <source>Accuracy on the test points, which never train</source>
        <translation>测试点上的准确率，它们不参加训练</translation>
    </message>
    <message>
        <source>Width, 2/‖w‖</source>
        <translation>街宽 2/‖w‖</translation>
    </message>
    <message>
        <source>Test accuracy</source>
        <translation>测试准确率</translation>
    </message>
    <message>
        <source>Training accuracy</source>
        <translation>训练准确率</translation>
    </message>
    <message>
        <source>logistic</source>
        <translation>逻辑回归</translation>
    </message>
    <message>
        <source>descent</source>
        <translation>梯度下降</translation>
    </message>
    <message>
        <source>exact SVM</source>
        <translation>精确 SVM</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>The exact SVM beside gradient descent and logistic regression</source>
        <translation>精确的 SVM 与梯度下降、逻辑回归对比</translation>
    </message>
    <message>
        <source>{n:,} dropped</source>
        <translation>剔除 {n:,} 个</translation>
    </message>
    <message>
        <source>Round {k}</source>
        <translation>第 {k} 轮</translation>
    </message>
    <message>
        <source>The step of SMO that the plot shows</source>
        <translation>主图显示 SMO 的第几步</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>SMO starts with every α at 0, where there is no boundary and the dual is 0</source>
        <translation>SMO 从所有 α 为 0 开始，此时没有分界线，对偶目标值为 0</translation>
    </message>
    <message>
        <source>Step {k:,} moves α of point {i} from {a} to {b}, and α of point {j} from {c} to {d}</source>
        <translation>第 {k:,} 步把点 {i} 的 α 从 {a} 调到 {b}，把点 {j} 的 α 从 {c} 调到 {d}</translation>
    </message>
    <message>
        <source>step</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>hinge objective</source>
        <translation>hinge 目标值</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>best primal</source>
        <translation>最好的原始目标</translation>
    </message>
    <message>
        <source>dual</source>
        <translation>对偶目标</translation>
    </message>
    <message>
        <source>No step has been taken yet.</source>
        <translation>还一步都没走。</translation>
    </message>
    <message>
        <source>αᵢ before</source>
        <translation>αᵢ 之前</translation>
    </message>
    <message>
        <source>αᵢ after</source>
        <translation>αᵢ 之后</translation>
    </message>
    <message>
        <source>αⱼ before</source>
        <translation>αⱼ 之前</translation>
    </message>
    <message>
        <source>αⱼ after</source>
        <translation>αⱼ 之后</translation>
    </message>
    <message>
        <source>Dual objective</source>
        <translation>对偶目标值</translation>
    </message>
    <message>
        <source>Primal objective</source>
        <translation>原始目标值</translation>
    </message>
    <message>
        <source>½‖w‖² plus each point&apos;s C times its slack ξ</source>
        <translation>½‖w‖² 加上每个点的 C 乘以它的松弛量 ξ</translation>
    </message>
    <message>
        <source>Σα − ½‖w‖², which every step raises</source>
        <translation>Σα − ½‖w‖²，每一步都让它上升</translation>
    </message>
    <message>
        <source>There is no boundary yet, or it breaks the hard margin.</source>
        <translation>还没有分界线，或者它违反了硬间隔。</translation>
    </message>
    <message>
        <source>exact hinge fit</source>
        <translation>精确的 hinge 解</translation>
    </message>
    <message>
        <source>SMO before its first step</source>
        <translation>SMO 迈出第一步之前</translation>
    </message>
    <message>
        <source>SMO after step {k:,} of {total:,}: dual {dual}, primal {primal}</source>
        <translation>SMO 第 {k:,} 步（共 {total:,} 步）之后：对偶目标 {dual}，原始目标 {primal}</translation>
    </message>
    <message>
        <source>step {k:,}</source>
        <translation>第 {k:,} 步</translation>
    </message>
    <message>
        <source>Play or step through the solver&apos;s own steps, from α = 0</source>
        <translation>从 α = 0 起，播放或逐步查看求解器的每一步</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Not worked out yet.</source>
        <translation>还没算出来。</translation>
    </message>
    <message>
        <source>A gap between the classes exists only without errors.</source>
        <translation>没有判错的点时，两类之间才有空隙。</translation>
    </message>
    <message>
        <source>Street, 2/‖w‖</source>
        <translation>街宽 2/‖w‖</translation>
    </message>
    <message>
        <source>Empty gap</source>
        <translation>实际空隙</translation>
    </message>
    <message>
        <source>Between the nearest points of the two classes, along w</source>
        <translation>沿 w 方向，两类最近的点之间的距离</translation>
    </message>
    <message>
        <source>Widest possible</source>
        <translation>最宽的空街</translation>
    </message>
    <message>
        <source>The street of the hard margin</source>
        <translation>硬间隔的街宽</translation>
    </message>
    <message>
        <source>Support vectors</source>
        <translation>支持向量</translation>
    </message>
    <message>
        <source>The points with α &gt; 0</source>
        <translation>α &gt; 0 的点</translation>
    </message>
    <message>
        <source>On the edge</source>
        <translation>在街沿上</translation>
    </message>
    <message>
        <source>Support vectors with a margin of exactly 1</source>
        <translation>间隔恰好为 1 的支持向量</translation>
    </message>
    <message>
        <source>Past the edge</source>
        <translation>越过街沿</translation>
    </message>
    <message>
        <source>Support vectors inside the street or on the wrong side</source>
        <translation>在街里或在错误一侧的支持向量</translation>
    </message>
    <message>
        <source>Inside the street</source>
        <translation>在街里</translation>
    </message>
    <message>
        <source>Support vectors past their edge that are still predicted rightly</source>
        <translation>越过了街沿但仍然分对的支持向量</translation>
    </message>
    <message>
        <source>On the wrong side</source>
        <translation>在错误一侧</translation>
    </message>
    <message>
        <source>Support vectors that are predicted wrongly</source>
        <translation>被判错的支持向量</translation>
    </message>
    <message>
        <source>Points with a margin near 1: a misleading count of support vectors</source>
        <translation>间隔接近 1 的点：这样数支持向量会误导人</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>Bound: SVs / n</source>
        <translation>上界：支持向量占比</translation>
    </message>
    <message>
        <source>Total slack</source>
        <translation>总松弛量</translation>
    </message>
    <message>
        <source>How far all the points are past their edges, in margin units</source>
        <translation>所有点越过各自街沿的总深度，以间隔为单位</translation>
    </message>
    <message>
        <source>Training points predicted wrongly, dropped ones included</source>
        <translation>判错的训练点，包括被剔除的</translation>
    </message>
    <message>
        <source>Leave-one-out bound</source>
        <translation>留一法上界</translation>
    </message>
    <message>
        <source>The share of points that are support vectors</source>
        <translation>支持向量在所有点中的占比</translation>
    </message>
    <message>
        <source>The bound holds for hinge, not for ramp.</source>
        <translation>这个上界只对 hinge 成立，对 ramp 不成立。</translation>
    </message>
    <message>
        <source>Near 1 within</source>
        <translation>与 1 的差距</translation>
    </message>
    <message>
        <source>How close to 1 a functional margin must be to count as near</source>
        <translation>函数间隔与 1 相差多少以内算作接近</translation>
    </message>
    <message>
        <source>{n} support vector has α &gt; 0; counting margins within {width} of 1 would give {band}</source>
        <translation>α &gt; 0 的支持向量有 {n} 个；若按间隔与 1 相差不到 {width} 来数，会数出 {band} 个</translation>
    </message>
    <message>
        <source>{n} support vectors have α &gt; 0; counting margins within {width} of 1 would give {band}</source>
        <translation>α &gt; 0 的支持向量有 {n} 个；若按间隔与 1 相差不到 {width} 来数，会数出 {band} 个</translation>
    </message>
    <message>
        <source>The bound fails here: leaving out an idle point moves b or the weights.</source>
        <translation>上界在这里不成立：留出一个非支持向量会改变 b 或权重。</translation>
    </message>
    <message>
        <source>What textbooks call the margin. Points may stand inside it</source>
        <translation>即教科书里的“间隔”。街里可以有点</translation>
    </message>
    <message>
        <source>Total slack Σξ</source>
        <translation>总松弛量 Σξ</translation>
    </message>
    <message>
        <source>Leave-one-out error</source>
        <translation>留一法错误率</translation>
    </message>
    <message>
        <source>Each point predicted by a fit of all the others</source>
        <translation>每个点都用其余所有点训练出的解来预测</translation>
    </message>
    <message>
        <source>Three widths</source>
        <translation>三种街宽</translation>
    </message>
    <message>
        <source>empty gap {width}</source>
        <translation>实际空隙 {width}</translation>
    </message>
    <message>
        <source>widest {width}</source>
        <translation>最宽 {width}</translation>
    </message>
    <message>
        <source>Three widths, the support vectors counted properly, and leave-one-out</source>
        <translation>三种街宽、支持向量的正确数法，以及留一法</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>扫描</translation>
    </message>
    <message>
        <source>What changes from one fit to the next</source>
        <translation>每次求解改变哪个量</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>What the chart shows. The overview has all four charts where there is room</source>
        <translation>图表显示什么。空间足够时，总览会显示全部四张图</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>总览</translation>
    </message>
    <message>
        <source>Repeat over ten fresh samples, and show the mean and the standard deviation</source>
        <translation>在十份新样本上重复，显示均值和标准差</translation>
    </message>
    <message>
        <source>SVs, slack</source>
        <translation>支持向量、松弛量</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>偏角</translation>
    </message>
    <message>
        <source>outliers</source>
        <translation>异常点数</translation>
    </message>
    <message>
        <source>Sweeping…</source>
        <translation>正在扫描…</translation>
    </message>
    <message>
        <source>No value of the sweep has a fit</source>
        <translation>扫描的所有取值都没有解</translation>
    </message>
    <message>
        <source>{sentence}, on average</source>
        <translation>{sentence}（平均值）</translation>
    </message>
    <message>
        <source>street width</source>
        <translation>街宽</translation>
    </message>
    <message>
        <source>support vectors</source>
        <translation>支持向量</translation>
    </message>
    <message>
        <source>total slack</source>
        <translation>总松弛量</translation>
    </message>
    <message>
        <source>Effect of outliers</source>
        <translation>异常点的影响</translation>
    </message>
    <message>
        <source>mean of {n} samples</source>
        <translation>{n} 个样本的均值</translation>
    </message>
    <message>
        <source>No fit of the sweep has this value</source>
        <translation>扫描中没有哪个解有这个值</translation>
    </message>
    <message>
        <source>Test accuracy peaks at {best} with {name} = {value}, where training gives {own}</source>
        <translation>测试准确率在 {name} = {value} 时最高，为 {best}，此时训练准确率为 {own}</translation>
    </message>
    <message>
        <source>New-data accuracy peaks at {best} with {name} = {value}, where training gives {own}</source>
        <translation>新样本准确率在 {name} = {value} 时最高，为 {best}，此时训练准确率为 {own}</translation>
    </message>
    <message>
        <source>With {n} outliers, {a} of the points change class under hinge and {b} under {loss}</source>
        <translation>有 {n} 个异常点时，hinge 下有 {a} 的点改判，{loss} 下有 {b}</translation>
    </message>
    <message>
        <source>With {n} outliers, hinge tilts by {a} and {loss} by {b}</source>
        <translation>有 {n} 个异常点时，hinge 偏了 {a}，{loss} 偏了 {b}</translation>
    </message>
    <message>
        <source>{sentence}; with more, {loss} collapses to w = 0</source>
        <translation>{sentence}；再多，{loss} 就塌缩为 w = 0</translation>
    </message>
    <message>
        <source>the street&apos;s width</source>
        <translation>街宽</translation>
    </message>
    <message>
        <source>the number of support vectors</source>
        <translation>支持向量数</translation>
    </message>
    <message>
        <source>errors</source>
        <translation>判错</translation>
    </message>
    <message>
        <source>training accuracy</source>
        <translation>训练准确率</translation>
    </message>
    <message>
        <source>test accuracy</source>
        <translation>测试准确率</translation>
    </message>
    <message>
        <source>accuracy on new data</source>
        <translation>新样本准确率</translation>
    </message>
    <message>
        <source>the tilt under hinge</source>
        <translation>hinge 的偏角</translation>
    </message>
    <message>
        <source>under {loss}</source>
        <translation>{loss} 下</translation>
    </message>
    <message>
        <source>the share of points that change under hinge</source>
        <translation>hinge 下改判的点的占比</translation>
    </message>
    <message>
        <source>From {low} to {high} outliers</source>
        <translation>异常点从 {low} 个到 {high} 个</translation>
    </message>
    <message>
        <source>From {name} = {low} to {high}</source>
        <translation>{name} 从 {low} 到 {high}</translation>
    </message>
    <message>
        <source>{text}, {what} goes from {a} to {b}</source>
        <translation>{text}，{what}从 {a} 变为 {b}</translation>
    </message>
    <message>
        <source>{text}, and {what} from {a} to {b}</source>
        <translation>{text}，{what}从 {a} 变为 {b}</translation>
    </message>
    <message>
        <source>training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>new data</source>
        <translation>新样本</translation>
    </message>
    <message>
        <source>points changed (%)</source>
        <translation>改判的点（%）</translation>
    </message>
    <message>
        <source>New-data accuracy</source>
        <translation>新样本准确率</translation>
    </message>
    <message>
        <source>width 2/‖w‖</source>
        <translation>街宽 2/‖w‖</translation>
    </message>
    <message>
        <source>points, or slack</source>
        <translation>点数或松弛量</translation>
    </message>
    <message>
        <source>accuracy (%)</source>
        <translation>准确率（%）</translation>
    </message>
    <message>
        <source>tilt (°)</source>
        <translation>偏角（°）</translation>
    </message>
    <message>
        <source>There is no fit here, w is 0, or the scene has no such points.</source>
        <translation>这里没有解、w 为 0，或者场景里没有这类点。</translation>
    </message>
    <message>
        <source>{measure} SD</source>
        <translation>{measure}标准差</translation>
    </message>
    <message>
        <source>How the fit changes with C, γ or the number of outliers. Click to set C</source>
        <translation>解如何随 C、γ 或异常点数变化。点击图表可设置 C</translation>
    </message>
    <message>
        <source>Tilt is an angle between two w, and one of them is 0.</source>
        <translation>偏角是两个 w 的夹角，而其中一个是 0。</translation>
    </message>
    <message>
        <source>The ramp loss has no hard margin.</source>
        <translation>ramp 损失没有硬间隔。</translation>
    </message>
    <message>
        <source>This needs a fit that the scene does not have.</source>
        <translation>这需要一个解，而当前场景没有。</translation>
    </message>
    <message>
        <source>Clean only</source>
        <translation>仅干净点</translation>
    </message>
    <message>
        <source>Tilt, not ramp</source>
        <translation>非 ramp 偏角</translation>
    </message>
    <message>
        <source>Changed, {loss}</source>
        <translation>{loss} 改判</translation>
    </message>
    <message>
        <source>Support vectors: the points with α &gt; 0, which hold up the boundary</source>
        <translation>支持向量：α &gt; 0 的点，是它们撑起分界线</translation>
    </message>
    <message>
        <source>The length of w. The street, which textbooks call the margin, is 2/‖w‖ wide</source>
        <translation>w 的长度。街（教科书称为间隔）的宽度是 2/‖w‖</translation>
    </message>
    <message>
        <source>Points left out: the round before put their margin below the threshold</source>
        <translation>被剔除的点：上一轮里它们的间隔低于阈值</translation>
    </message>
    <message>
        <source>SMO steps</source>
        <translation>SMO 步数</translation>
    </message>
    <message>
        <source>The pairs of α that SMO updated. In a drag it starts from the last α</source>
        <translation>SMO 更新过多少对 α。拖动时它从上一次的 α 开始</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>SMO, or the method that took over from it</source>
        <translation>SMO，或接替它的方法</translation>
    </message>
    <message>
        <source>The objective of the hard margin</source>
        <translation>硬间隔的目标值</translation>
    </message>
    <message>
        <source>½‖w‖² plus each point&apos;s C times its ramp loss</source>
        <translation>½‖w‖² 加上每个点的 C 乘以它的 ramp 损失</translation>
    </message>
    <message>
        <source>The share of the training points of class {name} that are predicted rightly</source>
        <translation>{name} 类的训练点中预测正确的比例</translation>
    </message>
    <message>
        <source>Recall {name}</source>
        <translation>召回率 {name}</translation>
    </message>
    <message>
        <source>The angle between this w and the clean-only w, in feature space</source>
        <translation>这个 w 与“仅干净点”的 w 在特征空间中的夹角</translation>
    </message>
    <message>
        <source>Clean accuracy</source>
        <translation>干净点准确率</translation>
    </message>
    <message>
        <source>Accuracy on 10,000 new points, generated as this scene&apos;s were</source>
        <translation>在按同样方式生成的 10,000 个新点上的准确率</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Round 1 is the plain hinge fit</source>
        <translation>第 1 轮就是普通的 hinge 解</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>剔除</translation>
    </message>
    <message>
        <source>Clean only is the hinge fit without the marked outliers</source>
        <translation>“仅干净点”是去掉已标记的异常点后的 hinge 解</translation>
    </message>
    <message>
        <source>Points changed</source>
        <translation>改判的点</translation>
    </message>
    <message>
        <source>The share of training points that this fit and the clean-only fit disagree on</source>
        <translation>这个解与“仅干净点”的解预测不一致的训练点所占的比例</translation>
    </message>
    <message>
        <source>The angle between this w and the clean-only w, in the columns&apos; own units</source>
        <translation>这个 w 与“仅干净点”的 w 的夹角，按两列各自的单位计算</translation>
    </message>
    <message>
        <source>Accuracy on the training points that are not marked as outliers</source>
        <translation>未标为异常点的训练点上的准确率</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Fit to data</source>
        <translation>缩放到全部数据(&amp;F)</translation>
    </message>
    <message>
        <source>Fit</source>
        <comment>zoom to the data</comment>
        <translation>看全图</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>&amp;Scene</source>
        <translation>场景(&amp;S)</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation>示例(&amp;X)</translation>
    </message>
    <message>
        <source>Sli&amp;des</source>
        <translation>幻灯片(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>课程(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>The language will change when the export has finished</source>
        <translation>导出完成后再切换语言</translation>
    </message>
    <message>
        <source>A brace near “{text}” is not a figure. Double a brace that is meant as text.</source>
        <translation>“{text}”附近的花括号不是数值占位符。要显示花括号本身，请连写两个。</translation>
    </message>
    <message>
        <source>A picture cannot be {width}x{height}: each side runs from {least} to {most} pixels, and is at most {aspect} times the other.</source>
        <translation>图片不能是 {width}x{height}：每边须在 {least} 到 {most} 像素之间，且不超过另一边的 {aspect} 倍。</translation>
    </message>
    <message>
        <source>All the points are in one class, and a boundary needs points of both.</source>
        <translation>所有点都属于同一类，两类都有点才能画出分界线。</translation>
    </message>
    <message>
        <source>Another window has already recovered this work.</source>
        <translation>这些内容已被另一个窗口恢复。</translation>
    </message>
    <message>
        <source>C must be a positive number, or inf for a hard margin, not {value!r}.</source>
        <translation>C 必须是正数，或用 inf 表示硬间隔，不能是 {value!r}。</translation>
    </message>
    <message>
        <source>Cannot read {name}: {reason}.</source>
        <translation>无法读取 {name}：{reason}。</translation>
    </message>
    <message>
        <source>Cannot write in {folder}.</source>
        <translation>无法写入 {folder}。</translation>
    </message>
    <message>
        <source>Cannot write {name}: {reason}.</source>
        <translation>无法写入 {name}：{reason}。</translation>
    </message>
    <message>
        <source>Choose a sheet with --sheet NAME: {choices}.</source>
        <translation>请用 --sheet NAME 选择工作表：{choices}。</translation>
    </message>
    <message>
        <source>Choose the columns with --x COL --y COL (numbers: {numbers}) and --label COL (labels: {labels}).</source>
        <translation>请用 --x COL --y COL（数值列：{numbers}）和 --label COL（标签列：{labels}）选择列。</translation>
    </message>
    <message>
        <source>Class “{name}” is chosen twice.</source>
        <translation>类别“{name}”被选了两次。</translation>
    </message>
    <message>
        <source>Column {column} has no class “{name}”. It holds: {choices}.</source>
        <translation>{column} 列没有类别“{name}”。现有类别：{choices}。</translation>
    </message>
    <message>
        <source>Column {column} is chosen twice: x, y and the label need a column each.</source>
        <translation>{column} 列被选了两次：x、y 和标签要各用一列。</translation>
    </message>
    <message>
        <source>Every language needs the same number of choices.</source>
        <translation>各语言的选项个数必须相同。</translation>
    </message>
    <message>
        <source>Fresh samples are limited to {limit:,} points, and this has {count:,}.</source>
        <translation>抽新样本最多支持 {limit:,} 个点，现在有 {count:,} 个。</translation>
    </message>
    <message>
        <source>Fresh samples need a generated scene: open an example, or generate one.</source>
        <translation>只有生成的场景才能抽新样本：请打开示例，或生成一个场景。</translation>
    </message>
    <message>
        <source>Gradient descent and logistic regression work on explicit features: choose the linear or the quadratic kernel.</source>
        <translation>梯度下降和逻辑回归需要显式特征：请选择线性核或二次核。</translation>
    </message>
    <message>
        <source>Leaving out one point at a time would take {refits:,} fits of this size.</source>
        <translation>逐个留出需要求解 {refits:,} 次这样规模的问题。</translation>
    </message>
    <message>
        <source>Line {line} cannot be read: “{text}”.</source>
        <translation>无法读取第 {line} 行：“{text}”。</translation>
    </message>
    <message>
        <source>Line {line} has {found} cells, but the table has {expected} columns.</source>
        <translation>第 {line} 行有 {found} 个单元格，而表格有 {expected} 列。</translation>
    </message>
    <message>
        <source>Line {line} opens a quotation mark that is not closed.</source>
        <translation>第 {line} 行的引号没有闭合。</translation>
    </message>
    <message>
        <source>Line {line}: column {column} holds “{value}”, but must hold {allowed}.</source>
        <translation>第 {line} 行：{column} 列的值是“{value}”，但只能是 {allowed}。</translation>
    </message>
    <message>
        <source>Line {line}: “{value}” in column {column} could have a decimal mark or a thousands separator. Save the numbers without thousands separators, or with a fourth decimal.</source>
        <translation>第 {line} 行：{column} 列的“{value}”分不清用的是小数点还是千位分隔符。保存时请去掉千位分隔符，或保留四位小数。</translation>
    </message>
    <message>
        <source>Line {line}: “{value}” in column {column} is not a number.</source>
        <translation>第 {line} 行：{column} 列的“{value}”不是数字。</translation>
    </message>
    <message>
        <source>Local minima belong to the ramp loss, which has no hard margin: set a finite C.</source>
        <translation>局部极小是 ramp 损失才有的，而它没有硬间隔：请把 C 设为有限值。</translation>
    </message>
    <message>
        <source>No point of the scene is there.</source>
        <translation>场景在那个位置没有点。</translation>
    </message>
    <message>
        <source>A handout is a deck: a .pptx or a .pdf file, or pictures with --layout deck.</source>
        <translation>讲义是一套幻灯片：.pptx 或 .pdf 文件，或配合 --layout deck 的图片。</translation>
    </message>
    <message>
        <source>A lecture holds at most {different:,} different points, and {total:,} over all its slides.</source>
        <translation>一份课件最多有 {different:,} 个不同的点，所有幻灯片合计最多 {total:,} 个点。</translation>
    </message>
    <message>
        <source>A lecture holds at most {limit} slides.</source>
        <translation>一份课件最多有 {limit} 张幻灯片。</translation>
    </message>
    <message>
        <source>A note holds at most {limit} characters.</source>
        <translation>一条批注最多 {limit} 个字符。</translation>
    </message>
    <message>
        <source>A plot holds at most {limit} notes.</source>
        <translation>一幅图最多有 {limit} 条批注。</translation>
    </message>
    <message>
        <source>A slide that already has several panels cannot be joined to another.</source>
        <translation>已有多幅图的幻灯片不能再与另一张合并。</translation>
    </message>
    <message>
        <source>A slide&apos;s title, words and speaker notes hold at most {limit:,} characters each.</source>
        <translation>幻灯片的标题、正文和演讲者备注各自最多 {limit:,} 个字符。</translation>
    </message>
    <message>
        <source>CCCP minimises the ramp loss, which has no hard margin. Choose a finite C.</source>
        <translation>CCCP 最小化的是 ramp 损失，它没有硬间隔。请把 C 设为有限值。</translation>
    </message>
    <message>
        <source>Column {column} holds {count:,} classes. Choose two with --classes NEG,POS: {choices}. For one against all the others, use --classes rest,POS.</source>
        <translation>{column} 列有 {count:,} 个类别。请用 --classes NEG,POS 选择两个：{choices}。若要一类对其余各类，请用 --classes rest,POS。</translation>
    </message>
    <message>
        <source>Column {column} runs 1, 2, 3 …, so it may be a measurement or only number the rows. Choose the columns with --x COL --y COL (numbers: {numbers}).</source>
        <translation>{column} 列是 1、2、3……，可能是测量值，也可能只是行号。请用 --x COL --y COL 选择列（数字列：{numbers}）。</translation>
    </message>
    <message>
        <source>Cross-validation needs two points of each class or more, so that one can be held out. Class {name} has {count}.</source>
        <translation>交叉验证要求每类至少有两个点，才能留出一个。类别 {name} 只有 {count} 个。</translation>
    </message>
    <message>
        <source>Dropping points below a margin of {margin:g} minimises no ramp, so the objective has no bound and may rise. Choose a threshold below 1.</source>
        <translation>剔除间隔低于 {margin:g} 的点并不是在最小化 ramp 损失，目标值没有上界，可能上升。请选择小于 1 的阈值。</translation>
    </message>
    <message>
        <source>Each weight must be a finite number that is 0 or more, but row {row} holds {value}.</source>
        <translation>每个权重都必须是不小于 0 的有限数，但第 {row} 行是 {value}。</translation>
    </message>
    <message>
        <source>Every slide is an answer, so the handout would be empty.</source>
        <translation>每张幻灯片都是答案，讲义会是空的。</translation>
    </message>
    <message>
        <source>In {name}: {reason}</source>
        <translation>在 {name} 中：{reason}</translation>
    </message>
    <message>
        <source>Name a setting and its values, as in C=0.1,1,10, not {text!r}.</source>
        <translation>请写出一个设置和它的取值，例如 C=0.1,1,10，不能是 {text!r}。</translation>
    </message>
    <message>
        <source>No column is clearly the label. Name it with --label COL, or name a second file that holds the labels with --labels FILE.</source>
        <translation>没有哪一列明显是标签。请用 --label COL 指定，或用 --labels FILE 指定存放标签的另一个文件。</translation>
    </message>
    <message>
        <source>No points found: a table needs a column or two of numbers and a column of labels.</source>
        <translation>没有找到点：表格需要一到两列数字和一列标签。</translation>
    </message>
    <message>
        <source>No points found: the file needs a matrix with a row for each point. It holds: {arrays}.</source>
        <translation>没有找到点：文件中需要一个每行一个点的矩阵。文件中有：{arrays}。</translation>
    </message>
    <message>
        <source>No row has a value in each of the columns {columns}.</source>
        <translation>没有哪一行在 {columns} 这几列都有值。</translation>
    </message>
    <message>
        <source>Nothing is side by side yet. Choose a setting to vary, then export.</source>
        <translation>还没有并排比较。请先选择要变化的参数，再导出。</translation>
    </message>
    <message>
        <source>Only C, gamma, degree, kernel or loss can be varied, not {name!r}.</source>
        <translation>只能并排比较 C、gamma、degree、kernel 或 loss，不能是 {name!r}。</translation>
    </message>
    <message>
        <source>Panels side by side show the plot. They go with no other view, layout or GIF.</source>
        <translation>并排比较显示的是主图，不能与其他视图、布局或 GIF 同时使用。</translation>
    </message>
    <message>
        <source>Plain SMO cannot take a step with these numbers: rescale the data, or lower C.</source>
        <translation>在这些数值下，普通 SMO 一步也走不了：请缩放数据，或调小 C。</translation>
    </message>
    <message>
        <source>Qt cannot start: {reason}</source>
        <translation>Qt 无法启动：{reason}</translation>
    </message>
    <message>
        <source>Qt needs system packages that are missing. On Debian or Ubuntu: sudo apt install {packages}</source>
        <translation>缺少 Qt 所需的系统软件包。在 Debian 或 Ubuntu 上请运行：sudo apt install {packages}</translation>
    </message>
    <message>
        <source>SMO can be watched on up to {limit:,} points, and this has {count:,}.</source>
        <translation>观看 SMO 过程最多支持 {limit:,} 个点，现在有 {count:,} 个。</translation>
    </message>
    <message>
        <source>Several columns could be the label. Choose one with --label COL: {labels}.</source>
        <translation>有多列都可能是标签。请用 --label COL 选择一列：{labels}。</translation>
    </message>
    <message>
        <source>Side by side takes {low} to {high} values, not {count}.</source>
        <translation>并排比较需要 {low} 到 {high} 个取值，现在有 {count} 个。</translation>
    </message>
    <message>
        <source>Step {step}: {reason}</source>
        <translation>第 {step} 步：{reason}</translation>
    </message>
    <message>
        <source>That needs unmarked training points of both classes.</source>
        <translation>两个类别都要有未标为异常点的训练点。</translation>
    </message>
    <message>
        <source>The class weights must be balanced, or two positive, finite numbers, for class -1 and class +1, not {value!r}.</source>
        <translation>类别权重必须是 balanced，或两个有限的正数（分别对应 −1 类和 +1 类），而不是 {value!r}。</translation>
    </message>
    <message>
        <source>The classes are not separable with this kernel, so there is no hard margin: choose a finite C.</source>
        <translation>这个核函数分不开两类，所以不存在硬间隔：请把 C 设为有限值。</translation>
    </message>
    <message>
        <source>The data is larger than the limit of {limit} MB.</source>
        <translation>数据超过了 {limit} MB 的上限。</translation>
    </message>
    <message>
        <source>The degree must be a whole number from 1 to the limit of {limit}, not {value!r}.</source>
        <translation>次数必须是 1 到上限 {limit} 之间的整数，不能是 {value!r}。</translation>
    </message>
    <message>
        <source>The extension of {name} is not a format. The formats are: {choices}.</source>
        <translation>{name} 的扩展名不是支持的格式。可用格式：{choices}。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件是空的。</translation>
    </message>
    <message>
        <source>The file is not text in the encoding {encoding}.</source>
        <translation>该文件不是 {encoding} 编码的文本。</translation>
    </message>
    <message>
        <source>The file unpacks to more than the limit of {limit} MB.</source>
        <translation>文件解压后超过 {limit} MB 的上限。</translation>
    </message>
    <message>
        <source>The kernel must be linear, quadratic, poly or rbf, not {value!r}.</source>
        <translation>核函数必须是 linear、quadratic、poly 或 rbf，不能是 {value!r}。</translation>
    </message>
    <message>
        <source>The lab does not know this kind of file. Save the data as CSV, in the program that it comes from.</source>
        <translation>无法识别这种文件。请在生成它的程序中把数据另存为 CSV。</translation>
    </message>
    <message>
        <source>The lab opens one file at a time, or the points with a file of their labels.</source>
        <translation>一次只能打开一个文件，或同时打开点的文件及其标签文件。</translation>
    </message>
    <message>
        <source>The labels in y must be -1 or +1, but row {row} holds {value}.</source>
        <translation>y 中的标签必须是 -1 或 +1，但第 {row} 行是 {value}。</translation>
    </message>
    <message>
        <source>The layout “{layout}” is saved as: {choices}.</source>
        <translation>布局“{layout}”只能保存为：{choices}。</translation>
    </message>
    <message>
        <source>The layout “{layout}” shows the rounds, not the view “{name}”.</source>
        <translation>布局“{layout}”展示的是各轮次，不能用于视图“{name}”。</translation>
    </message>
    <message>
        <source>The lesson is not valid TOML at line {line}.</source>
        <translation>课程文件第 {line} 行不是有效的 TOML。</translation>
    </message>
    <message>
        <source>The lesson&apos;s keys or lists are nested too deeply.</source>
        <translation>课程文件的键或列表嵌套太深。</translation>
    </message>
    <message>
        <source>The loss must be hinge or ramp, not {value!r}.</source>
        <translation>损失必须是 hinge 或 ramp，不能是 {value!r}。</translation>
    </message>
    <message>
        <source>The map moves the outliers: mark some, or select the points to move.</source>
        <translation>影响图要移动异常点：请先标记异常点，或选中要移动的点。</translation>
    </message>
    <message>
        <source>The margin below which points are dropped must be finite, not {value!r}.</source>
        <translation>剔除点的间隔阈值必须是有限值，不能是 {value!r}。</translation>
    </message>
    <message>
        <source>The numbers overflow with these coordinates and settings: rescale the data, or lower C, gamma or the degree.</source>
        <translation>在这样的坐标和设置下数值会溢出：请缩放数据，或调小 C、gamma 或次数。</translation>
    </message>
    <message>
        <source>The option “{name}” belongs to the view “{view}”, which is not exported.</source>
        <translation>选项“{name}”属于视图“{view}”，而这次没有导出该视图。</translation>
    </message>
    <message>
        <source>The option “{name}” cannot be {value}.</source>
        <translation>选项“{name}”不能取 {value}。</translation>
    </message>
    <message>
        <source>The option “{name}” cannot be “{value}”. It takes: {choices}.</source>
        <translation>选项“{name}”不能是“{value}”。可取的值：{choices}。</translation>
    </message>
    <message>
        <source>The picture is damaged, or too large to hold a scene.</source>
        <translation>图片已损坏，或者太大，无法从中读取场景。</translation>
    </message>
    <message>
        <source>The points must be n rows of 2 coordinates, but their shape is {shape}.</source>
        <translation>点必须是 n 行、每行 2 个坐标，但其形状为 {shape}。</translation>
    </message>
    <message>
        <source>The ramp loss has no hard margin: choose a finite C, or the hinge loss.</source>
        <translation>ramp 损失没有硬间隔：请把 C 设为有限值，或改用 hinge 损失。</translation>
    </message>
    <message>
        <source>The range “{name}” is too narrow or too wide to draw.</source>
        <translation>范围“{name}”太窄或太宽，无法绘制。</translation>
    </message>
    <message>
        <source>The scene cannot be saved: a point is not at a finite position.</source>
        <translation>无法保存场景：有的点坐标不是有限值。</translation>
    </message>
    <message>
        <source>The scene file is damaged at line {line}.</source>
        <translation>场景文件第 {line} 行已损坏。</translation>
    </message>
    <message>
        <source>The scene has {count:,} points, which is past a lesson&apos;s limit of {limit:,}.</source>
        <translation>场景有 {count:,} 个点，超过了课程 {limit:,} 个点的上限。</translation>
    </message>
    <message>
        <source>The scene is damaged: “{field}” is missing or not valid.</source>
        <translation>场景已损坏：“{field}”缺失或无效。</translation>
    </message>
    <message>
        <source>The search for local minima is limited to {limit:,} points, and this has {count:,}.</source>
        <translation>搜索局部极小最多支持 {limit:,} 个点，现在有 {count:,} 个。</translation>
    </message>
    <message>
        <source>The share of class +1 must be between 0 and 1, not {value!r}.</source>
        <translation>+1 类的占比必须在 0 和 1 之间，不能是 {value!r}。</translation>
    </message>
    <message>
        <source>The table is past the limit of {rows:,} rows, {columns:,} columns or {cells:,} cells.</source>
        <translation>表格超过了上限：{rows:,} 行、{columns:,} 列或 {cells:,} 个单元格。</translation>
    </message>
    <message>
        <source>The text has {count:,} characters, which is past the limit of {limit:,}.</source>
        <translation>文字有 {count:,} 个字符，超过了 {limit:,} 个的上限。</translation>
    </message>
    <message>
        <source>The text size runs from {least} to {most} percent, not {value}.</source>
        <translation>文字大小须在 {least}% 到 {most}% 之间，不能是 {value}。</translation>
    </message>
    <message>
        <source>The two files do not list the same rows: column {column} differs at line {line}.</source>
        <translation>两个文件的行不对应：{column} 列在第 {line} 行不一致。</translation>
    </message>
    <message>
        <source>The value {value} is given twice.</source>
        <translation>取值 {value} 出现了两次。</translation>
    </message>
    <message>
        <source>The view “{name}” does not move. A GIF can show: {choices}.</source>
        <translation>视图“{name}”没有动画。GIF 可以展示：{choices}。</translation>
    </message>
    <message>
        <source>The weights leave fewer than two classes: each needs a point with a weight above 0.</source>
        <translation>这些权重使得剩下的类别不足两个：每个类别至少要有一个权重大于 0 的点。</translation>
    </message>
    <message>
        <source>The workbook cannot be read: it is damaged, protected or of another kind.</source>
        <translation>无法读取工作簿：它已损坏、受保护或属于其他类型。</translation>
    </message>
    <message>
        <source>The {kernel} kernel has no {name} to vary: choose a kernel that has one.</source>
        <translation>{kernel} 核没有 {name} 可供比较：请选择带这个参数的核。</translation>
    </message>
    <message>
        <source>This is a Git LFS pointer, not the data. Fetch the file itself: git lfs pull</source>
        <translation>这是 Git LFS 指针，不是数据本身。请获取真正的文件：git lfs pull</translation>
    </message>
    <message>
        <source>This is a scene, not a table: it has its own labels and no columns.</source>
        <translation>这是场景而不是表格：它自带标签，也没有列。</translation>
    </message>
    <message>
        <source>This is a web page, not the data. Download the raw file, or copy the table and paste it.</source>
        <translation>这是网页，不是数据本身。请下载原始文件，或复制表格后粘贴。</translation>
    </message>
    <message>
        <source>This is a {kind} archive. Unpack it, and open the data file inside.</source>
        <translation>这是 {kind} 压缩包。请先解压，再打开其中的数据文件。</translation>
    </message>
    <message>
        <source>This is a {kind} file, not data. Copy its table into a spreadsheet, and save that as CSV.</source>
        <translation>这是 {kind} 文件，不是数据。请把其中的表格复制到电子表格，再另存为 CSV。</translation>
    </message>
    <message>
        <source>There are no points to fit yet.</source>
        <translation>还没有点可供求解。</translation>
    </message>
    <message>
        <source>There are {count:,}, which is past the limit of {limit:,}.</source>
        <translation>共有 {count:,} 个，超过了 {limit:,} 个的上限。</translation>
    </message>
    <message>
        <source>There is no column “{name}”. The columns are: {choices}.</source>
        <translation>没有“{name}”这一列。现有的列：{choices}。</translation>
    </message>
    <message>
        <source>There is no display to open a window on. svm-lab solve and svm-lab export need none.</source>
        <translation>没有可用来打开窗口的显示器。svm-lab solve 和 svm-lab export 不需要显示器。</translation>
    </message>
    <message>
        <source>There is no drag to show yet. Drag a point or a slider, then export.</source>
        <translation>还没有可展示的拖动。请先拖动一个点或滑块，再导出。</translation>
    </message>
    <message>
        <source>There is no encoding “{encoding}”. Try utf-8, cp1252 or gb18030.</source>
        <translation>没有名为“{encoding}”的编码。请试试 utf-8、cp1252 或 gb18030。</translation>
    </message>
    <message>
        <source>There is no figure called “{name}”.</source>
        <translation>没有名为“{name}”的数值。</translation>
    </message>
    <message>
        <source>There is no file {name}.</source>
        <translation>找不到文件 {name}。</translation>
    </message>
    <message>
        <source>There is no layer “{name}”. The layers are: {choices}.</source>
        <translation>没有名为“{name}”的图层。可用的图层：{choices}。</translation>
    </message>
    <message>
        <source>There is no lesson “{name}”. Give a lesson file, or one of: {choices}.</source>
        <translation>没有课程“{name}”。请给出课程文件，或以下之一：{choices}。</translation>
    </message>
    <message>
        <source>There is no option “{name}”. The options are: {choices}.</source>
        <translation>没有名为“{name}”的选项。可用的选项有：{choices}。</translation>
    </message>
    <message>
        <source>There is no round {value}: the rounds of this fit run from 1 to {last}.</source>
        <translation>没有第 {value} 轮：这个解只有第 1 到第 {last} 轮。</translation>
    </message>
    <message>
        <source>There is no shape called {name!r}.</source>
        <translation>没有名为 {name!r} 的形状。</translation>
    </message>
    <message>
        <source>There is no sheet “{name}” with a table. The sheets are: {choices}.</source>
        <translation>没有名为“{name}”且含有表格的工作表。现有工作表：{choices}。</translation>
    </message>
    <message>
        <source>There is no slide {number}: the slides are numbered 1 to {count}.</source>
        <translation>没有第 {number} 张幻灯片：编号为 1 到 {count}。</translation>
    </message>
    <message>
        <source>There is no slide {number}: this has no slides.</source>
        <translation>没有第 {number} 张幻灯片：这里没有幻灯片。</translation>
    </message>
    <message>
        <source>There is no view “{name}”. The views are: {choices}.</source>
        <translation>没有视图“{name}”。可用视图：{choices}。</translation>
    </message>
    <message>
        <source>There must be one label for each of the {count:,} points, not shape {shape}.</source>
        <translation>{count:,} 个点必须各有一个标签，而标签的形状为 {shape}。</translation>
    </message>
    <message>
        <source>This MATLAB file holds a table or another object that only MATLAB reads. Save it as CSV there: writetable(T, &apos;data.csv&apos;)</source>
        <translation>这个 MATLAB 文件含有只有 MATLAB 才能读取的表或其他对象。请在 MATLAB 中另存为 CSV：writetable(T, &apos;data.csv&apos;)</translation>
    </message>
    <message>
        <source>This NumPy file holds Python objects, which are never loaded, since that could run code. Save the arrays as numbers or text, as with X.astype(float) and y.astype(str).</source>
        <translation>这个 NumPy 文件含有 Python 对象；加载它们可能会运行代码，因此不予加载。请把数组存为数字或文本，例如 X.astype(float) 和 y.astype(str)。</translation>
    </message>
    <message>
        <source>This fit did not settle within the limit on work: try fewer points, a smaller C or a smaller gamma.</source>
        <translation>在计算量上限内没能收敛：请试试更少的点、更小的 C 或更小的 gamma。</translation>
    </message>
    <message>
        <source>This fit needs more digits than the computer&apos;s numbers have, so it cannot be certified: try a smaller C, other kernel settings or rescaled data.</source>
        <translation>这个解需要的精度超出了计算机的浮点数，无法验证：请试试更小的 C、其他核参数，或缩放数据。</translation>
    </message>
    <message>
        <source>This is not an SVM Lab scene.</source>
        <translation>这不是 SVM Lab 的场景。</translation>
    </message>
    <message>
        <source>This is {kind} data, which the lab cannot read. Convert it in {tool}: {command}</source>
        <translation>这是 {kind} 数据，无法读取。请在 {tool} 中转换：{command}</translation>
    </message>
    <message>
        <source>This kernel has no γ to sweep: choose the polynomial or the RBF kernel.</source>
        <translation>这个核函数没有 γ 可扫描：请选择多项式核或 RBF 核。</translation>
    </message>
    <message>
        <source>This must be a number from {low} to {high}.</source>
        <translation>这里应是 {low} 到 {high} 之间的数。</translation>
    </message>
    <message>
        <source>This must be written like {example}.</source>
        <translation>这里应写成 {example} 的形式。</translation>
    </message>
    <message>
        <source>This picture holds no scene. Only a PNG exported with its scene can be opened.</source>
        <translation>这张图片里没有场景。只能打开导出时带有场景的 PNG。</translation>
    </message>
    <message>
        <source>This scene has format version {version}: open it with a newer SVM Lab.</source>
        <translation>这个场景的格式版本是 {version}：请用更新的 SVM Lab 打开。</translation>
    </message>
    <message>
        <source>This {kind} file is damaged, and cannot be read.</source>
        <translation>这个 {kind} 文件已损坏，无法读取。</translation>
    </message>
    <message>
        <source>Without the points that move there is no boundary to measure a tilt from.</source>
        <translation>去掉要移动的点就没有分界线了，偏角无从量起。</translation>
    </message>
    <message>
        <source>X must be finite, but row {row} holds NaN or infinity.</source>
        <translation>X 必须是有限值，但第 {row} 行含有 NaN 或无穷大。</translation>
    </message>
    <message>
        <source>X must have the shape (n, 2), not {shape}.</source>
        <translation>X 的形状必须是 (n, 2)，不能是 {shape}。</translation>
    </message>
    <message>
        <source>coef0 must be a finite number that is 0 or more, not {value!r}.</source>
        <translation>coef0 必须是不小于 0 的有限数，不能是 {value!r}。</translation>
    </message>
    <message>
        <source>gamma must be a positive, finite number, not {value!r}.</source>
        <translation>gamma 必须是有限的正数，不能是 {value!r}。</translation>
    </message>
    <message>
        <source>{count:,} points are past the limit of {limit:,} for this kernel.</source>
        <translation>{count:,} 个点超过了这个核函数 {limit:,} 个点的上限。</translation>
    </message>
    <message>
        <source>{count:,} points are past the limit of {limit:,}.</source>
        <translation>{count:,} 个点超过了 {limit:,} 个的上限。</translation>
    </message>
    <message>
        <source>{epochs:,} epochs over {count:,} points are too many: take {most:,} or fewer.</source>
        <translation>{count:,} 个点训练 {epochs:,} 遍太多了：请不要超过 {most:,} 遍。</translation>
    </message>
    <message>
        <source>{name} cannot be read as text: save it as UTF-8.</source>
        <translation>无法按文本读取 {name}：请保存为 UTF-8。</translation>
    </message>
    <message>
        <source>{name} has {labels:,} labels, but there are {rows:,} rows of points.</source>
        <translation>{name} 有 {labels:,} 个标签，但点有 {rows:,} 行。</translation>
    </message>
    <message>
        <source>{name} is larger than a lesson&apos;s limit of {limit} kB.</source>
        <translation>{name} 超过了课程文件 {limit} kB 的上限。</translation>
    </message>
    <message>
        <source>{name} is not a file.</source>
        <translation>{name} 不是文件。</translation>
    </message>
    <message>
        <source>{name} is open in another program. Close it there, and try again.</source>
        <translation>{name} 正在另一个程序中打开。请先在那里关闭，再试一次。</translation>
    </message>
    <message>
        <source>{name} is the file being read. Choose another name for the export.</source>
        <translation>{name} 正是要读取的文件。请给导出的文件另起一个名字。</translation>
    </message>
    <message>
        <source>{name} must be an array of real numbers.</source>
        <translation>{name} 必须是实数数组。</translation>
    </message>
    <message>
        <source>{name} must have one value for each of the {count:,} points, not shape {shape}.</source>
        <translation>{name} 必须为 {count:,} 个点各给一个值，形状不能是 {shape}。</translation>
    </message>
    <message>
        <source>“{key}” also needs “{other}”.</source>
        <translation>使用“{key}”时还需要“{other}”。</translation>
    </message>
    <message>
        <source>“{key}” is missing.</source>
        <translation>缺少“{key}”。</translation>
    </message>
    <message>
        <source>“{key}”: {reason}</source>
        <translation>“{key}”：{reason}</translation>
    </message>
    <message>
        <source>“{name}” is not a range. Give XMIN,XMAX,YMIN,YMAX, each minimum below its maximum.</source>
        <translation>“{name}”不是范围。请写成 XMIN,XMAX,YMIN,YMAX，每个最小值都要小于最大值。</translation>
    </message>
    <message>
        <source>“{name}” is not a size. Give pixels, such as 1920x1080, or one of: {choices}.</source>
        <translation>“{name}”不是尺寸。请给出像素数（如 1920x1080），或以下之一：{choices}。</translation>
    </message>
    <message>
        <source>“{name}” is not known. Choose from: {choices}.</source>
        <translation>无法识别“{name}”。可选：{choices}。</translation>
    </message>
    <message>
        <source>An export is still running. If you close now, it is cancelled.</source>
        <translation>导出尚未完成。现在关闭会取消导出。</translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation>仍然关闭</translation>
    </message>
    <message>
        <source>Also in that folder, and not from this export: {names}</source>
        <translation>该文件夹里还有这些文件，不是本次导出的：{names}</translation>
    </message>
    <message>
        <source>{n} files, from {first} to {last}</source>
        <translation>从 {first} 到 {last} 的 {n} 个文件</translation>
    </message>
    <message>
        <source>&amp;Write a note</source>
        <translation>写批注(&amp;W)</translation>
    </message>
    <message>
        <source>Add a note to the selected point, or edit the one that it has</source>
        <translation>给选中的点添加批注，或编辑它已有的批注</translation>
    </message>
    <message>
        <source>&amp;Edit the note</source>
        <translation>编辑批注(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Delete the note</source>
        <translation>删除批注(&amp;D)</translation>
    </message>
    <message>
        <source>Delete note</source>
        <translation>删除批注</translation>
    </message>
    <message>
        <source>&amp;Add slide</source>
        <translation>添加幻灯片(&amp;A)</translation>
    </message>
    <message>
        <source>Keep what is on screen as a slide</source>
        <translation>把当前画面存为一张幻灯片</translation>
    </message>
    <message>
        <source>Add slides from &amp;files…</source>
        <translation>从文件添加幻灯片(&amp;F)…</translation>
    </message>
    <message>
        <source>Add the slides of other lectures, and a slide for each saved scene</source>
        <translation>添加其他课件的幻灯片；每个保存的场景成为一张</translation>
    </message>
    <message>
        <source>&amp;Update slide</source>
        <translation>更新幻灯片(&amp;U)</translation>
    </message>
    <message>
        <source>Put what is on screen on the current slide</source>
        <translation>用当前画面更新这张幻灯片</translation>
    </message>
    <message>
        <source>Your changes are set aside, not lost</source>
        <translation>你的改动会暂存，不会丢失</translation>
    </message>
    <message>
        <source>&amp;Duplicate slide</source>
        <translation>复制幻灯片(&amp;D)</translation>
    </message>
    <message>
        <source>De&amp;lete slide</source>
        <translation>删除幻灯片(&amp;L)</translation>
    </message>
    <message>
        <source>Move &amp;earlier</source>
        <translation>前移(&amp;E)</translation>
    </message>
    <message>
        <source>Move la&amp;ter</source>
        <translation>后移(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Join with the next, as before and after</source>
        <translation>与下一张合并为前后对比(&amp;J)</translation>
    </message>
    <message>
        <source>Join with the pre&amp;vious, as before and after</source>
        <translation>与上一张合并为前后对比(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Split before from after</source>
        <translation>拆开前后对比(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Words on the slide…</source>
        <translation>幻灯片正文(&amp;W)…</translation>
    </message>
    <message>
        <source>A question, an answer or a formula, beside the figure</source>
        <translation>图旁的问题、答案或公式</translation>
    </message>
    <message>
        <source>Hide the fit, to ask a &amp;question</source>
        <translation>隐藏解，以便提问(&amp;Q)</translation>
    </message>
    <message>
        <source>The slide shows only the points</source>
        <translation>这张幻灯片只显示点</translation>
    </message>
    <message>
        <source>This is the t&amp;itle slide</source>
        <translation>这是标题页(&amp;I)</translation>
    </message>
    <message>
        <source>This is an a&amp;nswer: leave it out of a handout</source>
        <translation>这是答案：不放入讲义(&amp;N)</translation>
    </message>
    <message>
        <source>Start a new le&amp;cture</source>
        <translation>新建课件(&amp;C)</translation>
    </message>
    <message>
        <source>An empty scene with no slides. Undo comes back to these</source>
        <translation>没有幻灯片的空场景。撤销可回到现在的幻灯片</translation>
    </message>
    <message>
        <source>Words on the slide</source>
        <translation>幻灯片正文</translation>
    </message>
    <message>
        <source>Write **bold** between stars, and a `formula` on its own line.</source>
        <translation>**粗体**写在星号之间，`公式`单独占一行。</translation>
    </message>
    <message>
        <source>Add slides from files</source>
        <translation>从文件添加幻灯片</translation>
    </message>
    <message>
        <source>No slides were added. {cause}</source>
        <translation>没有添加幻灯片。{cause}</translation>
    </message>
    <message>
        <source>use the RBF kernel</source>
        <translation>改用 RBF 核</translation>
    </message>
    <message>
        <source>standardise the columns</source>
        <translation>把各列标准化</translation>
    </message>
    <message>
        <source>set γ to scale</source>
        <translation>把 γ 设为 scale</translation>
    </message>
    <message>
        <source>balance the classes</source>
        <translation>平衡两类</translation>
    </message>
    <message>
        <source>raise C to {C}</source>
        <translation>把 C 提高到 {C}</translation>
    </message>
    <message>
        <source>w is 0, so every point is called {name}</source>
        <translation>w 为 0，所有点都被判为 {name}</translation>
    </message>
    <message>
        <source>Every training point is called {name}</source>
        <translation>所有训练点都被判为 {name}</translation>
    </message>
    <message>
        <source>All {n:,} training points are support vectors</source>
        <translation>{n:,} 个训练点全是支持向量</translation>
    </message>
    <message>
        <source>{n:,} of {total:,} training points are support vectors</source>
        <translation>{total:,} 个训练点里有 {n:,} 个是支持向量</translation>
    </message>
    <message>
        <source>The fit all but ignores {column}</source>
        <translation>这个解几乎没有用到 {column}</translation>
    </message>
    <message>
        <source>With {n:,} errors in {total:,}, this fit is hardly better than a guess</source>
        <translation>{total:,} 个点错了 {n:,} 个，这个解和瞎猜差不多</translation>
    </message>
    <message>
        <source>{column} spreads {ratio} times as wide as the other column</source>
        <translation>{column} 的分散程度是另一列的 {ratio} 倍</translation>
    </message>
    <message>
        <source>{column} spreads {ratio} times as wide</source>
        <translation>{column} 的分散程度是它的 {ratio} 倍</translation>
    </message>
    <message>
        <source>γ = {gamma} is too large for this data</source>
        <translation>γ = {gamma} 对这份数据太大</translation>
    </message>
    <message>
        <source>γ = {gamma} is too small for this data</source>
        <translation>γ = {gamma} 对这份数据太小</translation>
    </message>
    <message>
        <source>the classes are unequal, {many:,} against {few:,}</source>
        <translation>两类数量悬殊，{many:,} 对 {few:,}</translation>
    </message>
    <message>
        <source>at C = {C} slack is so cheap that the street takes them in</source>
        <translation>C = {C} 时松弛的代价太低，街把它们都包了进去</translation>
    </message>
    <message>
        <source>at C = {C} errors cost too little</source>
        <translation>C = {C} 时犯错的代价太低</translation>
    </message>
    <message>
        <source>with these class weights, one class outweighs the other</source>
        <translation>在这组类别权重下，一类压倒了另一类</translation>
    </message>
    <message>
        <source>dropping points has given up on a class</source>
        <translation>剔除点的过程放弃了一整类</translation>
    </message>
    <message>
        <source>no straight line splits these classes</source>
        <translation>没有哪条直线能分开这两类</translation>
    </message>
    <message>
        <source>this kernel finds no boundary between these classes</source>
        <translation>这个核在两类之间找不到分界线</translation>
    </message>
    <message>
        <source>direction of w</source>
        <translation>w 的方向</translation>
    </message>
    <message>
        <source>contours of f</source>
        <translation>f 的等高线</translation>
    </message>
    <message>
        <source>at ({x}, {y}): f = 0, on the boundary</source>
        <translation>在 ({x}, {y})：f = 0，位于分界线上</translation>
    </message>
    <message>
        <source>at ({x}, {y}): f is just above 0, so class {name}</source>
        <translation>在 ({x}, {y})：f 略大于 0，故属于 {name} 类</translation>
    </message>
    <message>
        <source>at ({x}, {y}): f is just below 0, so class {name}</source>
        <translation>在 ({x}, {y})：f 略小于 0，故属于 {name} 类</translation>
    </message>
    <message>
        <source>at ({x}, {y}): f = {f}, so class {name}</source>
        <translation>在 ({x}, {y})：f = {f}，故属于 {name} 类</translation>
    </message>
    <message>
        <source>boundary, f = 0</source>
        <translation>分界线，f = 0</translation>
    </message>
    <message>
        <source>street&apos;s edges (the margin)</source>
        <translation>街沿（即间隔）</translation>
    </message>
    <message>
        <source>fit without the outliers</source>
        <translation>不含异常点的解</translation>
    </message>
    <message>
        <source>slack ξ</source>
        <translation>松弛量 ξ</translation>
    </message>
    <message>
        <source>Show or hide the table that compares the fits</source>
        <translation>显示或隐藏比较各个解的表格</translation>
    </message>
    <message>
        <source>The decision function: its sign is the predicted class</source>
        <translation>决策函数：它的符号就是预测的类别</translation>
    </message>
    <message>
        <source>Along a line: {x}</source>
        <translation>直线上：{x}</translation>
    </message>
    <message>
        <source>Across: {x} · Up: {y}</source>
        <translation>横轴：{x} · 纵轴：{y}</translation>
    </message>
    <message>
        <source>{axes} · Classes −1 and +1: {label}</source>
        <translation>{axes} · 类别 −1 和 +1：{label}</translation>
    </message>
    <message>
        <source>{axes} · Classes {negative} (−1) and {positive} (+1): {label}</source>
        <translation>{axes} · 类别 {negative}（−1）和 {positive}（+1）：{label}</translation>
    </message>
    <message>
        <source>The text is not Unicode. It was read as {encoding}, which is a guess.</source>
        <translation>文本不是 Unicode，已按猜测的编码读取：{encoding}。</translation>
    </message>
    <message>
        <source>The file holds several tables.</source>
        <translation>文件中有多个表格。</translation>
    </message>
    <message>
        <source>Choose the two columns to plot, and the column of classes.</source>
        <translation>请选择要绘制的两列，以及类别列。</translation>
    </message>
    <message>
        <source>Several columns could hold the classes.</source>
        <translation>有多列都可能是类别列。</translation>
    </message>
    <message>
        <source>No column clearly holds the classes. Are they in another file?</source>
        <translation>没有哪一列明显是类别列。类别是否在另一个文件中？</translation>
    </message>
    <message>
        <source>Column {column} runs 1, 2, 3 …, so it may be a measurement or only number the rows.</source>
        <translation>{column} 列是 1、2、3……，可能是测量值，也可能只是行号。</translation>
    </message>
    <message>
        <source>Column {column} holds {count:,} classes. Choose two, or one against all the others.</source>
        <translation>{column} 列有 {count:,} 个类别。请选择两个，或一类对其余各类。</translation>
    </message>
    <message>
        <source>Western European (cp1252)</source>
        <translation>西欧（cp1252）</translation>
    </message>
    <message>
        <source>Simplified Chinese (gb18030, GBK)</source>
        <translation>简体中文（gb18030、GBK）</translation>
    </message>
    <message>
        <source>Traditional Chinese (Big5)</source>
        <translation>繁体中文（Big5）</translation>
    </message>
    <message>
        <source>Japanese (cp932, Shift JIS)</source>
        <translation>日文（cp932、Shift JIS）</translation>
    </message>
    <message>
        <source>Korean (cp949)</source>
        <translation>韩文（cp949）</translation>
    </message>
    <message>
        <source>Central European (cp1250)</source>
        <translation>中欧（cp1250）</translation>
    </message>
    <message>
        <source>Cyrillic (cp1251)</source>
        <translation>西里尔文（cp1251）</translation>
    </message>
    <message>
        <source>Greek (cp1253)</source>
        <translation>希腊文（cp1253）</translation>
    </message>
    <message>
        <source>Turkish (cp1254)</source>
        <translation>土耳其文（cp1254）</translation>
    </message>
    <message>
        <source>Hebrew (cp1255)</source>
        <translation>希伯来文（cp1255）</translation>
    </message>
    <message>
        <source>Arabic (cp1256)</source>
        <translation>阿拉伯文（cp1256）</translation>
    </message>
    <message>
        <source>Baltic (cp1257)</source>
        <translation>波罗的海语言（cp1257）</translation>
    </message>
    <message>
        <source>Vietnamese (cp1258)</source>
        <translation>越南文（cp1258）</translation>
    </message>
    <message>
        <source>Thai (cp874)</source>
        <translation>泰文（cp874）</translation>
    </message>
    <message>
        <source>Western European on a Mac (mac-roman)</source>
        <translation>Mac 上的西欧（mac-roman）</translation>
    </message>
    <message>
        <source>column {number}</source>
        <translation>第 {number} 列</translation>
    </message>
    <message>
        <source>Type a note</source>
        <translation>输入批注</translation>
    </message>
    <message>
        <source>Enter ends the note, Shift+Enter starts a new line</source>
        <translation>Enter 结束批注，Shift+Enter 换行</translation>
    </message>
    <message>
        <source>Add note</source>
        <translation>添加批注</translation>
    </message>
    <message>
        <source>Edit note</source>
        <translation>编辑批注</translation>
    </message>
    <message>
        <source>“{text}” is not a number. Type it like 0.5 or 1e-3.</source>
        <translation>“{text}”不是数字。请按 0.5 或 1e-3 的形式输入。</translation>
    </message>
    <message>
        <source>This panel records the points as they were. Edit the other one.</source>
        <translation>这一栏记录的是原来的点。请编辑另一栏。</translation>
    </message>
    <message>
        <source>&amp;Apply the remedy</source>
        <translation>应用建议的修正(&amp;A)</translation>
    </message>
    <message>
        <source>Cure what the sentence above the plot complains of. Undo takes it back</source>
        <translation>解决图上方那句话指出的问题。可以撤销</translation>
    </message>
    <message>
        <source>Side &amp;by side</source>
        <translation>并排比较(&amp;B)</translation>
    </message>
    <message>
        <source>One plot</source>
        <translation>单幅图</translation>
    </message>
    <message>
        <source>Choose the values…</source>
        <translation>选择取值…</translation>
    </message>
    <message>
        <source>A panel for each value of one setting. Drag a point in any of them, and all refit</source>
        <translation>某个设置的每个取值各画一幅图。在任意一幅里拖动点，所有图都会重新求解</translation>
    </message>
    <message>
        <source>Two to six values, separated by commas.</source>
        <translation>两到六个取值，用逗号分隔。</translation>
    </message>
    <message>
        <source>Two to six values, separated by commas. inf is the hard margin.</source>
        <translation>两到六个取值，用逗号分隔。inf 表示硬间隔。</translation>
    </message>
    <message>
        <source>Two or more of linear, quadratic, poly and rbf, separated by commas.</source>
        <translation>linear、quadratic、poly、rbf 中的至少两个，用逗号分隔。</translation>
    </message>
    <message>
        <source>Side by side: {name}</source>
        <translation>并排比较：{name}</translation>
    </message>
    <message>
        <source>Before and after</source>
        <translation>前后对比</translation>
    </message>
    <message>
        <source>W&amp;ork set aside</source>
        <translation>暂存的改动(&amp;O)</translation>
    </message>
    <message>
        <source>Changes that were on no slide when you moved on. Choose one to bring it back</source>
        <translation>离开时还不在任何幻灯片上的改动。选择一项即可取回</translation>
    </message>
    <message>
        <source>Work set aside</source>
        <translation>暂存的改动</translation>
    </message>
    <message>
        <source>{n} set
aside ▾</source>
        <translation>暂存
{n} 项 ▾</translation>
    </message>
    <message>
        <source>The slide&apos;s title. Empty, it is the live sentence</source>
        <translation>幻灯片的标题。留空则用实时生成的那句话</translation>
    </message>
    <message>
        <source>Speaker notes</source>
        <translation>演讲者备注</translation>
    </message>
    <message>
        <source>Only for you: they are not on the slide</source>
        <translation>只给你看，不会出现在幻灯片上</translation>
    </message>
    <message>
        <source>On the slide</source>
        <translation>幻灯片内容</translation>
    </message>
    <message>
        <source>What the slide shows beside the plot</source>
        <translation>幻灯片在图旁显示什么</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Duplicate, delete, join and more</source>
        <translation>复制、删除、合并等</translation>
    </message>
    <message>
        <source>Title: {sentence}</source>
        <translation>标题：{sentence}</translation>
    </message>
    <message>
        <source>Plot alone</source>
        <translation>只有图</translation>
    </message>
    <message>
        <source>Add slide</source>
        <translation>添加幻灯片</translation>
    </message>
    <message>
        <source>Added slide {k}</source>
        <translation>已添加第 {k} 张幻灯片</translation>
    </message>
    <message>
        <source>Update slide</source>
        <translation>更新幻灯片</translation>
    </message>
    <message>
        <source>Change what the slide shows</source>
        <translation>更改幻灯片内容</translation>
    </message>
    <message>
        <source>Edit slide</source>
        <translation>编辑幻灯片</translation>
    </message>
    <message>
        <source>Move slide</source>
        <translation>移动幻灯片</translation>
    </message>
    <message>
        <source>Duplicate slide</source>
        <translation>复制幻灯片</translation>
    </message>
    <message>
        <source>Delete slide</source>
        <translation>删除幻灯片</translation>
    </message>
    <message>
        <source>Join slides</source>
        <translation>合并幻灯片</translation>
    </message>
    <message>
        <source>Split slide</source>
        <translation>拆分幻灯片</translation>
    </message>
    <message>
        <source>Bring back work</source>
        <translation>取回改动</translation>
    </message>
    <message>
        <source>Clear the work set aside</source>
        <translation>清空暂存的改动</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>幻灯片</translation>
    </message>
    <message>
        <source>Click to go to this slide as it was kept. Drag to move it.</source>
        <translation>单击可回到这张幻灯片的原样，拖动可调整顺序。</translation>
    </message>
    <message>
        <source>Slide {k}</source>
        <translation>第 {k} 张幻灯片</translation>
    </message>
    <message>
        <source>Move note</source>
        <translation>移动批注</translation>
    </message>
    <message>
        <source>Aim note</source>
        <translation>调整批注的箭头</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>折数</translation>
    </message>
    <message>
        <source>Into how many parts the training points are dealt. Each is held out once</source>
        <translation>把训练点分成几份。每份轮流留出一次</translation>
    </message>
    <message>
        <source>C alone</source>
        <translation>只调 C</translation>
    </message>
    <message>
        <source>Keep γ as it is, and draw a curve over C</source>
        <translation>保持 γ 不变，画出随 C 变化的曲线</translation>
    </message>
    <message>
        <source>Held-out accuracy (%)</source>
        <translation>留出准确率（%）</translation>
    </message>
    <message>
        <source>The best model, on all the training points</source>
        <translation>用全部训练点拟合的最佳模型</translation>
    </message>
    <message>
        <source>{k} folds of the {n:,} training points</source>
        <translation>{n:,} 个训练点分为 {k} 折</translation>
    </message>
    <message>
        <source>Cross-validating…</source>
        <translation>正在交叉验证…</translation>
    </message>
    <message>
        <source>No model of the grid has a fit in every fold</source>
        <translation>网格中没有哪个模型在每一折都有解</translation>
    </message>
    <message>
        <source>Cross-validation chooses C = {C} and γ = {gamma}: {accuracy:.1%} right</source>
        <translation>交叉验证选出 C = {C}，γ = {gamma}：准确率 {accuracy:.1%}</translation>
    </message>
    <message>
        <source>Cross-validation chooses C = {C}: {accuracy:.1%} right</source>
        <translation>交叉验证选出 C = {C}：准确率 {accuracy:.1%}</translation>
    </message>
    <message>
        <source>{sentence}, tied with {n} other</source>
        <translation>{sentence}，另有 {n} 个并列</translation>
    </message>
    <message>
        <source>{sentence}, tied with {n} others</source>
        <translation>{sentence}，另有 {n} 个并列</translation>
    </message>
    <message>
        <source>kernel&apos;s γ</source>
        <translation>核参数 γ</translation>
    </message>
    <message>
        <source>% right · click to choose</source>
        <translation>准确率 % · 单击选用</translation>
    </message>
    <message>
        <source>best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>the model in use</source>
        <translation>当前模型</translation>
    </message>
    <message>
        <source>held-out accuracy (%)</source>
        <translation>留出准确率（%）</translation>
    </message>
    <message>
        <source>click to choose</source>
        <translation>单击选用</translation>
    </message>
    <message>
        <source>This kernel has no γ.</source>
        <translation>这个核没有 γ。</translation>
    </message>
    <message>
        <source>Held-out accuracy</source>
        <translation>留出准确率</translation>
    </message>
    <message>
        <source>The share of the training points that are predicted rightly when held out</source>
        <translation>训练点在被留出时预测正确的比例</translation>
    </message>
    <message>
        <source>A fold has no fit here, or is not solved yet.</source>
        <translation>某一折在这里没有解，或尚未求解。</translation>
    </message>
    <message>
        <source>Cross-validation</source>
        <translation>交叉验证</translation>
    </message>
    <message>
        <source>Choose C and γ by their accuracy on held-out points. Click to set them</source>
        <translation>按留出点上的准确率选择 C 和 γ。单击即可设定</translation>
    </message>
    <message>
        <source>Rise</source>
        <translation>升起</translation>
    </message>
    <message>
        <source>How far the points have risen. Play to lift them</source>
        <translation>点已升起多少。播放即可让它们升起</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Degrees around the upright axis</source>
        <translation>绕竖直轴的角度</translation>
    </message>
    <message>
        <source>Elevation</source>
        <translation>仰角</translation>
    </message>
    <message>
        <source>Degrees above the floor</source>
        <translation>视线高出底面的角度</translation>
    </message>
    <message>
        <source>drag to turn</source>
        <translation>拖动可旋转</translation>
    </message>
    <message>
        <source>The linear kernel lifts nothing: choose the quadratic or the RBF kernel</source>
        <translation>线性核不会升维：请选择二次核或 RBF 核</translation>
    </message>
    <message>
        <source>Here f has no term of degree 2 or more, so nothing is lifted</source>
        <translation>这里 f 没有二次及以上的项，所以没有点升起</translation>
    </message>
    <message>
        <source>Lifted, a flat plane splits all {n:,} points</source>
        <translation>升维后，一个平面分开了全部 {n:,} 个点</translation>
    </message>
    <message>
        <source>Lifted, a flat plane splits all but {errors:,} of {n:,} points</source>
        <translation>升维后，一个平面分开了 {n:,} 个点，只错 {errors:,} 个</translation>
    </message>
    <message>
        <source>On the graph of f − b, a level plane splits all {n:,} points</source>
        <translation>在 f − b 的图像上，一个水平面分开了全部 {n:,} 个点</translation>
    </message>
    <message>
        <source>On the graph of f − b, a level plane splits all but {errors:,} of {n:,} points</source>
        <translation>在 f − b 的图像上，一个水平面分开了 {n:,} 个点，只错 {errors:,} 个</translation>
    </message>
    <message>
        <source>height = f(x), since the plane is too steep to draw</source>
        <translation>高度 = f(x)，因为平面太陡，无法画出</translation>
    </message>
    <message>
        <source>height = f(x) − b: a graph, not feature space itself</source>
        <translation>高度 = f(x) − b：这是函数图像，不是特征空间本身</translation>
    </message>
    <message>
        <source>height = the terms of f of degree 2 and more</source>
        <translation>高度 = f 中二次及以上的项</translation>
    </message>
    <message>
        <source>height = {formula}</source>
        <translation>高度 = {formula}</translation>
    </message>
    <message>
        <source>Height</source>
        <comment>of a lifted point</comment>
        <translation>高度</translation>
    </message>
    <message>
        <source>The terms of f of degree 2 and more; with RBF, f − b</source>
        <translation>f 中二次及以上的项；RBF 核下为 f − b</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>The plane&apos;s height there. The point&apos;s height less this is f(x)</source>
        <translation>平面在该处的高度。点的高度减去它就是 f(x)</translation>
    </message>
    <message>
        <source>Use quadratic</source>
        <translation>改用二次核</translation>
    </message>
    <message>
        <source>Use RBF</source>
        <translation>改用 RBF</translation>
    </message>
    <message>
        <source>Lift to 3D</source>
        <translation>升到三维</translation>
    </message>
    <message>
        <source>The kernel trick: the points rise, and a flat plane splits them. Drag to turn</source>
        <translation>核技巧：点升起后，一个平面就能分开它们。拖动可旋转</translation>
    </message>
    <message>
        <source>What is the answer?</source>
        <translation>解是什么？</translation>
    </message>
    <message>
        <source>What does a kernel do?</source>
        <translation>核函数做了什么？</translation>
    </message>
    <message>
        <source>How is it found?</source>
        <translation>解是怎样求出的？</translation>
    </message>
    <message>
        <source>Which model is best?</source>
        <translation>哪个模型最好？</translation>
    </message>
    <message>
        <source>What do outliers do?</source>
        <translation>异常点有什么影响？</translation>
    </message>
    <message>
        <source>{n:,} support vectors give w = {w} and b = {b}</source>
        <translation>{n:,} 个支持向量给出 w = {w}，b = {b}</translation>
    </message>
    <message>
        <source>f is a sum over {n:,} support vectors, with b = {b}</source>
        <translation>f 是对 {n:,} 个支持向量的求和，b = {b}</translation>
    </message>
    <message>
        <source>{sentence}; α is not unique</source>
        <translation>{sentence}；α 不唯一</translation>
    </message>
    <message>
        <source>The support vectors give w:</source>
        <translation>由支持向量求 w：</translation>
    </message>
    <message>
        <source>The kernel:</source>
        <translation>核函数：</translation>
    </message>
    <message>
        <source>Point {i} is on an edge, so yᵢ·f(xᵢ) = 1 there:</source>
        <translation>点 {i} 在街沿上，故该处 yᵢ·f(xᵢ) = 1：</translation>
    </message>
    <message>
        <source>No point is on an edge, so any b from {low} to {high} will do. The middle:</source>
        <translation>没有点在街沿上，b 取 {low} 到 {high} 之间的任何值都可以。取中点：</translation>
    </message>
    <message>
        <source>The decision function, and the street&apos;s width:</source>
        <translation>决策函数与街宽：</translation>
    </message>
    <message>
        <source>The decision function:</source>
        <translation>决策函数：</translation>
    </message>
    <message>
        <source>The two classes balance:</source>
        <translation>两类相互平衡：</translation>
    </message>
    <message>
        <source>Primal equals dual, so this is the optimum:</source>
        <translation>原问题与对偶问题的目标值相等，故为最优解：</translation>
    </message>
    <message>
        <source>Primal equals dual, so this is the optimum for the points that are kept:</source>
        <translation>原问题与对偶问题的目标值相等，故对保留的点是最优解：</translation>
    </message>
    <message>
        <source>The ramp objective of this fit, over all the points, is {value}.</source>
        <translation>这个解在全部点上的 ramp 目标值为 {value}。</translation>
    </message>
    <message>
        <source>{n} more has α &gt; 0.</source>
        <translation>另有 {n} 个点 α &gt; 0。</translation>
    </message>
    <message>
        <source>{n} more have α &gt; 0.</source>
        <translation>另有 {n} 个点 α &gt; 0。</translation>
    </message>
    <message>
        <source>{n} other point has α = 0.</source>
        <translation>其余 {n} 个点 α = 0。</translation>
    </message>
    <message>
        <source>{n} other points have α = 0.</source>
        <translation>其余 {n} 个点 α = 0。</translation>
    </message>
    <message>
        <source>{n} is dropped.</source>
        <translation>{n} 个点被剔除。</translation>
    </message>
    <message>
        <source>{n} are dropped.</source>
        <translation>{n} 个点被剔除。</translation>
    </message>
    <message>
        <source>Point {points} has α = 0 although it is on an edge.</source>
        <translation>点 {points} 虽在街沿上，但 α = 0。</translation>
    </message>
    <message>
        <source>Points {points} have α = 0 although they are on an edge.</source>
        <translation>点 {points} 虽在街沿上，但 α = 0。</translation>
    </message>
    <message>
        <source>Cᵢ is {negative} for class −1 and {positive} for class +1.</source>
        <translation>类别 −1 的 Cᵢ 为 {negative}，类别 +1 的为 {positive}。</translation>
    </message>
    <message>
        <source>α is not unique: other values give the same f.</source>
        <translation>α 不唯一：其他取值也给出同一个 f。</translation>
    </message>
    <message>
        <source>The class, as −1 or +1</source>
        <translation>类别，记为 −1 或 +1</translation>
    </message>
    <message>
        <source>The point&apos;s Lagrange multiplier</source>
        <translation>该点的拉格朗日乘子</translation>
    </message>
    <message>
        <source>The functional margin</source>
        <translation>函数间隔</translation>
    </message>
    <message>
        <source>The slack, max(0, 1 − y·f(x))</source>
        <translation>松弛量 max(0, 1 − y·f(x))</translation>
    </message>
    <message>
        <source>Worked solution</source>
        <translation>解题过程</translation>
    </message>
    <message>
        <source>The support vectors, w, b, and primal = dual, with the numbers put in</source>
        <translation>代入数字，写出支持向量、w、b，以及原问题与对偶问题的目标值相等</translation>
    </message>
    <message>
        <source>Hinge needs {hinge:,} support vectors, and ramp {ramp:,}</source>
        <translation>hinge 需要 {hinge:,} 个支持向量，ramp 需要 {ramp:,} 个</translation>
    </message>
    <message>
        <source>Round {k} of {total}: {dropped} dropped, objective {objective}</source>
        <translation>第 {k} 轮（共 {total} 轮）：剔除 {dropped} 个，目标值 {objective}</translation>
    </message>
    <message>
        <source>This would give the answer away. Predict first, or choose this round.</source>
        <translation>这会泄露答案。请先预测，或者选中这个轮次。</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>&amp;Look in:</source>
        <translation>位置(&amp;L)：</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>文件类型(&amp;T)：</translation>
    </message>
</context>
</TS>
