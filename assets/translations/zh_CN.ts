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
        <source>Numbered files named {name} already exist. Replace them?</source>
        <translation>已有名为 {name} 的编号文件。要替换吗？</translation>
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
        <source>&amp;Gestures and shortcuts</source>
        <translation>鼠标操作与快捷键(&amp;G)</translation>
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
        <source>&amp;Previous step or round</source>
        <translation>上一步或上一轮(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next step or round</source>
        <translation>下一步或下一轮(&amp;N)</translation>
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
        <source>Export the lesson to PowerPoint…</source>
        <translation>把课程导出为 PowerPoint…</translation>
    </message>
    <message>
        <source>Export the lesson as a PDF…</source>
        <translation>把课程导出为 PDF…</translation>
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
        <source>Open a scene or a table</source>
        <translation>打开场景或表格</translation>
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
        <source>The lab opens one file at a time.</source>
        <translation>一次只能打开一个文件。</translation>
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
        <source>Full screen, with large marks and type. Escape leaves</source>
        <translation>全屏显示，放大标记和文字。按 Esc 退出</translation>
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
        <source>d MMM, HH:mm</source>
        <translation>M月d日 HH:mm</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save the scene. An imported table is never written over.</source>
        <translation>保存场景。导入的表格绝不会被覆盖。</translation>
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
        <source>Scenes</source>
        <translation>场景</translation>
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
        <translation>标准化两列数据</translation>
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
        <source>Round {k} of {total}</source>
        <translation>第 {k} 轮（共 {total} 轮）</translation>
    </message>
    <message>
        <source>{n:,} training points, {kernel} kernel, C = {C:g}</source>
        <translation>{n:,} 个训练点，核函数 {kernel}，C = {C:g}</translation>
    </message>
    <message>
        <source>round {k}</source>
        <translation>第 {k} 轮</translation>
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
        <source>outlier</source>
        <translation>异常点</translation>
    </message>
    <message>
        <source>test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>dropped</source>
        <translation>已剔除</translation>
    </message>
    <message>
        <source>The best w is 0, so there is no boundary: every point is called {name}</source>
        <translation>最优的 w 是 0，所以没有分界线：所有点都被判为 {name}</translation>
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
        <source>Converged: hinge is convex, so one round of SMO is enough.</source>
        <translation>已收敛：hinge 是凸的，一轮 SMO 就够了。</translation>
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
        <source>Round {k} of {total} drops {n} point: ‖w‖ is {norm}, with {errors}</source>
        <translation>第 {k} 轮（共 {total} 轮）剔除 {n} 个点：‖w‖ 为 {norm}，{errors}</translation>
    </message>
    <message>
        <source>Round {k} of {total} drops {n} points: ‖w‖ is {norm}, with {errors}</source>
        <translation>第 {k} 轮（共 {total} 轮）剔除 {n} 个点：‖w‖ 为 {norm}，{errors}</translation>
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
        <source>{hinge}; ramp tilts it by {tilt:.2f}°</source>
        <translation>{hinge}；ramp 偏 {tilt:.2f}°</translation>
    </message>
    <message>
        <source>{n} of {total} points hold up this boundary, with {errors}</source>
        <translation>{total} 个点里有 {n} 个撑起这条分界线，{errors}</translation>
    </message>
    <message>
        <source>{n} of {total} points hold up a street {width} wide, with {errors}</source>
        <translation>{total} 个点里有 {n} 个撑起这条街，街宽 {width}，{errors}</translation>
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
        <source>boundary</source>
        <translation>分界线</translation>
    </message>
    <message>
        <source>edge of the street</source>
        <translation>街沿</translation>
    </message>
    <message>
        <source>clean only: without the outliers</source>
        <translation>仅干净点：不含异常点</translation>
    </message>
    <message>
        <source>Street</source>
        <translation>街道</translation>
    </message>
    <message>
        <source>The band between the two edges, where f is from −1 to +1</source>
        <translation>两条街沿之间的地带，f 从 −1 到 +1</translation>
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
        <source>Slack lines</source>
        <translation>松弛量线段</translation>
    </message>
    <message>
        <source>How far each violator is from its own edge</source>
        <translation>每个越界的点离自己一侧的街沿有多远</translation>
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
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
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
        <source>{n} point</source>
        <translation>{n} 个点</translation>
    </message>
    <message>
        <source>{n} points</source>
        <translation>{n} 个点</translation>
    </message>
    <message>
        <source>tilt {tilt:.2f}°</source>
        <translation>偏角 {tilt:.2f}°</translation>
    </message>
    <message>
        <source>hinge tilt {tilt:.2f}°</source>
        <translation>hinge 偏角 {tilt:.2f}°</translation>
    </message>
    <message>
        <source>street {width}</source>
        <translation>街宽 {width}</translation>
    </message>
    <message>
        <source>test accuracy {share:.1%}</source>
        <translation>测试准确率 {share:.1%}</translation>
    </message>
    <message>
        <source>{question} ({choices})</source>
        <translation>{question}（{choices}）</translation>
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
        <source>The first rows</source>
        <translation>前几行</translation>
    </message>
    <message>
        <source>The first rows of the table</source>
        <translation>表格的前几行</translation>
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
        <source>The hinge loss capped at 1, so that far outliers stop pulling</source>
        <translation>以 1 为上限的 hinge 损失，远处的异常点不再出力</translation>
    </message>
    <message>
        <source>Drop below margin</source>
        <translation>剔除点的间隔阈值</translation>
    </message>
    <message>
        <source>CCCP drops the points whose margin is below this. Only 0 gives the ramp loss</source>
        <translation>CCCP 剔除间隔小于这个值的点。只有取 0 才是 ramp 损失</translation>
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
        <source>No point may enter the street: C = ∞</source>
        <translation>任何点都不许进入街里：C = ∞</translation>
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
        <source>How finely the kernel sees: a large γ lets the boundary bend around single points</source>
        <translation>核函数看得多细：γ 大时，分界线可以绕着单个点拐弯</translation>
    </message>
    <message>
        <source>Degree d</source>
        <translation>次数 d</translation>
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
        <source>Show</source>
        <translation>显示</translation>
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
        <source>Change the kernel</source>
        <translation>更换核函数</translation>
    </message>
    <message>
        <source>Not the ramp loss</source>
        <translation>不是 ramp 损失</translation>
    </message>
    <message>
        <source>Solved by CCCP</source>
        <translation>用 CCCP 求解</translation>
    </message>
    <message>
        <source>Solved by SMO</source>
        <translation>用 SMO 求解</translation>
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
        <source>y·f(x). It is 1 on the point&apos;s own edge of the street, 0 on the boundary, and negative on the wrong side.</source>
        <translation>即 y·f(x)。在自己一侧的街沿上为 1，在分界线上为 0，在错误一侧为负。</translation>
    </message>
    <message>
        <source>How far a margin falls short of 1. It is the point&apos;s hinge loss.</source>
        <translation>间隔比 1 差多少，也就是这个点的 hinge 损失。</translation>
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
        <source>Gestures and shortcuts</source>
        <translation>鼠标操作与快捷键</translation>
    </message>
    <message>
        <source>Mouse and plot</source>
        <translation>鼠标与主图</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>术语</translation>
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
        <source>Drag empty space</source>
        <translation>在空白处拖动</translation>
    </message>
    <message>
        <source>Select. Shift adds to the selection</source>
        <translation>框选。按住 Shift 可加选</translation>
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
        <source>Hover</source>
        <translation>悬停</translation>
    </message>
    <message>
        <source>Read a point&apos;s margin, α, loss and role</source>
        <translation>查看点的间隔、α、损失和角色</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>滚轮</translation>
    </message>
    <message>
        <source>Zoom about the pointer</source>
        <translation>以指针为中心缩放</translation>
    </message>
    <message>
        <source>Middle-drag, Space-drag</source>
        <translation>中键或空格 + 拖动</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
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
        <source>“{text}” is not a number. Type it like 0.5, 1000 or 1e-3.</source>
        <translation>“{text}”不是数字。请写成 0.5、1000 或 1e-3 这样的形式。</translation>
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
        <source>drag any point to move it · drag empty space to select · wheel to zoom</source>
        <translation>拖动点可移动 · 在空白处拖动可框选 · 滚轮缩放</translation>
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
        <source>Click to plant an outlier</source>
        <translation>单击放入异常点</translation>
    </message>
    <message>
        <source>Click to place a point, right-click for the other class</source>
        <translation>单击放置一个点，右键放置另一类</translation>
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
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>How much of the view has been worked out</source>
        <translation>视图已经算了多少</translation>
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
        <source>Autosave is failing, so save your work yourself. {cause}</source>
        <translation>自动保存出了问题，请手动保存。{cause}</translation>
    </message>
    <message>
        <source>Open {name}</source>
        <translation>打开 {name}</translation>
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
        <source>idle: it does not pull</source>
        <translation>旁观者：不出力</translation>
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
        <source>margin {margin} · α {alpha} · loss {loss}</source>
        <translation>间隔 {margin} · α {alpha} · 损失 {loss}</translation>
    </message>
    <message>
        <source>margin {margin} · never trains</source>
        <translation>间隔 {margin} · 不参加训练</translation>
    </message>
    <message>
        <source>Ramp drops no point here, so it gives the same boundary as hinge</source>
        <translation>ramp 在这里没有剔除任何点，分界线与 hinge 相同</translation>
    </message>
    <message>
        <source>Hinge leans on {hinge:,} points; ramp drops {dropped:,} and leans on {ramp:,}</source>
        <translation>hinge 靠 {hinge:,} 个点撑着；ramp 剔除 {dropped:,} 个，靠 {ramp:,} 个撑着</translation>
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
        <source>Tilts are tiny when the columns differ this much in scale: standardise them</source>
        <translation>两列数据的尺度相差悬殊时，偏角都很小：请先标准化</translation>
    </message>
    <message>
        <source>Moving {n} point, the tilt is {small}° or less on {hinge:.0%} of the map under hinge</source>
        <translation>移动这 {n} 个点，偏角不超过 {small}° 的区域在 hinge 下占全图的 {hinge:.0%}</translation>
    </message>
    <message>
        <source>Moving {n} points, the tilt is {small}° or less on {hinge:.0%} of the map under hinge</source>
        <translation>移动这 {n} 个点，偏角不超过 {small}° 的区域在 hinge 下占全图的 {hinge:.0%}</translation>
    </message>
    <message>
        <source>{hinge}, and on {share:.0%} under {ramp}</source>
        <translation>{hinge}，在 {ramp} 下占 {share:.0%}</translation>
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
        <source>margin  y·f(x)</source>
        <translation>间隔  y·f(x)</translation>
    </message>
    <message>
        <source>loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>{n:,} lie further</source>
        <translation>更远处还有 {n:,} 个</translation>
    </message>
    <message>
        <source>logistic</source>
        <comment>loss</comment>
        <translation>逻辑损失</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>间隔</translation>
    </message>
    <message>
        <source>y·f(x): below 0 on the wrong side</source>
        <translation>y·f(x)：在错误一侧时小于 0</translation>
    </message>
    <message>
        <source>Hinge, capped at 1</source>
        <translation>以 1 为上限的 hinge</translation>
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
        <source>{starts:,} starts reach {n} local minimum</source>
        <translation>{starts:,} 个起点落进 {n} 个局部极小</translation>
    </message>
    <message>
        <source>{starts:,} starts reach {n} local minima</source>
        <translation>{starts:,} 个起点落进 {n} 个局部极小</translation>
    </message>
    <message>
        <source>{found}; the usual start finds the best of them, at {best}</source>
        <translation>{found}；常规起点找到了其中最好的，目标值 {best}</translation>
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
        <source>Objective</source>
        <translation>目标值</translation>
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
        <source>Width</source>
        <translation>街宽</translation>
    </message>
    <message>
        <source>w is 0, so there is no street.</source>
        <translation>w 为 0，所以没有街。</translation>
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
        <source>Descent&apos;s objective is {reached}, the exact one {best}</source>
        <translation>梯度下降的目标值是 {reached}，精确解是 {best}</translation>
    </message>
    <message>
        <source>{descent}; logistic regression needs a finite C</source>
        <translation>{descent}；逻辑回归需要有限的 C</translation>
    </message>
    <message>
        <source>{descent}; {few:,} points pull on the SVM, all {many:,} on logistic</source>
        <translation>{descent}；SVM 只有 {few:,} 个点出力，逻辑回归 {many:,} 个全出力</translation>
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
        <source>The SVM&apos;s objective at this w and b: ½‖w‖² plus C times the hinge loss</source>
        <translation>SVM 在这组 w 和 b 处的目标值：½‖w‖² 加上 C 乘 hinge 损失</translation>
    </message>
    <message>
        <source>Acc. train</source>
        <translation>训练准确率</translation>
    </message>
    <message>
        <source>Accuracy on all training points</source>
        <translation>全部训练点上的准确率</translation>
    </message>
    <message>
        <source>Acc. test</source>
        <translation>测试准确率</translation>
    </message>
    <message>
        <source>Accuracy on the test points, which never train</source>
        <translation>测试点上的准确率，它们不参加训练</translation>
    </message>
    <message>
        <source>Points pulling</source>
        <translation>出力的点</translation>
    </message>
    <message>
        <source>The points that pull on it in training. All three predict from w and b alone</source>
        <translation>训练时出力的点。三者预测时都只用 w 和 b</translation>
    </message>
    <message>
        <source>Band count</source>
        <translation>带子计数</translation>
    </message>
    <message>
        <source>Width, 2/‖w‖</source>
        <translation>街宽 2/‖w‖</translation>
    </message>
    <message>
        <source>SVM objective</source>
        <translation>SVM 目标值</translation>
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
        <source>Points that pull</source>
        <translation>出力的点</translation>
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
        <source>objective</source>
        <translation>目标值</translation>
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
        <source>Dual</source>
        <translation>对偶目标</translation>
    </message>
    <message>
        <source>Σα − ½‖w‖², which every step raises</source>
        <translation>Σα − ½‖w‖²，每一步都让它上升</translation>
    </message>
    <message>
        <source>Primal</source>
        <translation>原始目标</translation>
    </message>
    <message>
        <source>½‖w‖² plus C times the total loss</source>
        <translation>½‖w‖² 加上 C 乘总损失</translation>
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
        <source>Band tolerance</source>
        <translation>带子的容差</translation>
    </message>
    <message>
        <source>The band count takes the points whose margin is within this of 1</source>
        <translation>间隔与 1 相差不超过这个值的点，计入带子计数</translation>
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
        <source>{n} point has α &gt; 0, so it is a support vector; a band of ±{width} counts {band}</source>
        <translation>{n} 个点的 α &gt; 0，是支持向量；±{width} 的带子数出 {band} 个</translation>
    </message>
    <message>
        <source>{n} points have α &gt; 0, so they are support vectors; a band of ±{width} counts {band}</source>
        <translation>{n} 个点的 α &gt; 0，是支持向量；±{width} 的带子数出 {band} 个</translation>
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
        <source>From edge to edge. Points may stand inside it</source>
        <translation>两条街沿之间的距离。街里可能站着点</translation>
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
        <source>Leave-one-out error</source>
        <translation>留一法错误率</translation>
    </message>
    <message>
        <source>Each point predicted by a fit of all the others</source>
        <translation>每个点都用其余所有点训练出的解来预测</translation>
    </message>
    <message>
        <source>Bound</source>
        <translation>上界</translation>
    </message>
    <message>
        <source>True error</source>
        <translation>实际错误率</translation>
    </message>
    <message>
        <source>Three widths</source>
        <translation>三种街宽</translation>
    </message>
    <message>
        <source>Leave one out</source>
        <translation>留一法</translation>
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
        <source>From {name} = {low:g} to {high:g}, {loss} goes from {many:,.0f} to {few:,.0f} support vectors, and its total slack from {deep} to {shallow}</source>
        <translation>{name} 从 {low:g} 到 {high:g}，{loss} 的支持向量从 {many:,.0f} 个变为 {few:,.0f} 个，总松弛量从 {deep} 变为 {shallow}</translation>
    </message>
    <message>
        <source>{sentence}, on average</source>
        <translation>{sentence}（平均值）</translation>
    </message>
    <message>
        <source>There is no ramp tilt to follow here; the fits reach {n:,.0f} outliers</source>
        <translation>这里没有 ramp 的偏角可看；最多算到 {n:,.0f} 个异常点</translation>
    </message>
    <message>
        <source>“not ramp”</source>
        <translation>“非 ramp”</translation>
    </message>
    <message>
        <source>With {held:,.0f} outliers {loss} tilts by {ramp:.1f}°; from {broken:,.0f} on it collapses to w = 0</source>
        <translation>有 {held:,.0f} 个异常点时 {loss} 偏 {ramp:.1f}°；从 {broken:,.0f} 个起退化为 w = 0</translation>
    </message>
    <message>
        <source>With {n:,.0f} outliers hinge tilts by {hinge}° and {loss} by {ramp:.1f}°</source>
        <translation>有 {n:,.0f} 个异常点时，hinge 偏 {hinge}°，{loss} 偏 {ramp:.1f}°</translation>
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
        <source>errors</source>
        <translation>判错</translation>
    </message>
    <message>
        <source>training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>fresh</source>
        <translation>新样本</translation>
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
        <source>Slack</source>
        <translation>松弛量</translation>
    </message>
    <message>
        <source>Acc. fresh</source>
        <translation>新样本准确率</translation>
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
        <source>Points left out: the round before put them on the wrong side</source>
        <translation>不参加本轮的点：上一轮它们落在错误一侧</translation>
    </message>
    <message>
        <source>Support vectors: the points with α &gt; 0, which pull on the boundary</source>
        <translation>支持向量：α &gt; 0、拉着分界线的点</translation>
    </message>
    <message>
        <source>The length of w. The street is 2/‖w‖ wide</source>
        <translation>w 的长度。街宽是 2/‖w‖</translation>
    </message>
    <message>
        <source>Clean only is the hinge fit without the marked outliers</source>
        <translation>“仅干净点”是去掉已标记的异常点后的 hinge 解</translation>
    </message>
    <message>
        <source>The angle between this w and the clean-only w, in the columns&apos; own units</source>
        <translation>这个 w 与“仅干净点”的 w 的夹角，按两列各自的单位计算</translation>
    </message>
    <message>
        <source>Acc. clean</source>
        <translation>干净点准确率</translation>
    </message>
    <message>
        <source>Accuracy on the training points that are not marked as outliers</source>
        <translation>未标为异常点的训练点上的准确率</translation>
    </message>
    <message>
        <source>Acc. all</source>
        <translation>全体准确率</translation>
    </message>
    <message>
        <source>Accuracy on a large fresh sample from the recipe that made this scene</source>
        <translation>按生成本场景的方法另抽一大批新样本，在其上的准确率</translation>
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
        <source>A table is saved as .csv, .md or .tex, not as {name}.</source>
        <translation>表格只能保存为 .csv、.md 或 .tex，不能保存为 {name}。</translation>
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
        <source>Column {column} holds {count:,} classes. Choose two with --classes NEG,POS: {choices}.</source>
        <translation>{column} 列有 {count:,} 个类别。请用 --classes NEG,POS 选出两个：{choices}。</translation>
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
        <source>No points found: a table needs two columns of numbers and a column of labels.</source>
        <translation>没有找到数据点：表格需要两列数值和一列标签。</translation>
    </message>
    <message>
        <source>No row has a value in each of the columns {columns}.</source>
        <translation>没有哪一行在 {columns} 这几列都有值。</translation>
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
        <source>Step {step}: {reason}</source>
        <translation>第 {step} 步：{reason}</translation>
    </message>
    <message>
        <source>That needs unmarked training points of both classes.</source>
        <translation>两个类别都要有未标为异常点的训练点。</translation>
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
        <source>The kernel must be linear, quadratic, poly or rbf, not {value!r}.</source>
        <translation>核函数必须是 linear、quadratic、poly 或 rbf，不能是 {value!r}。</translation>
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
        <source>The ramp loss has no hard margin: choose a finite C, or the hinge loss.</source>
        <translation>ramp 损失没有硬间隔：请把 C 设为有限值，或改用 hinge 损失。</translation>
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
        <source>The view “{name}” does not move. A GIF can show: {choices}.</source>
        <translation>视图“{name}”没有动画。GIF 可以展示：{choices}。</translation>
    </message>
    <message>
        <source>The workbook cannot be read: it is damaged, protected or of another kind.</source>
        <translation>无法读取工作簿：它已损坏、受保护或属于其他类型。</translation>
    </message>
    <message>
        <source>The workbook unpacks to more than the limit of {limit} MB.</source>
        <translation>工作簿解压后超过了 {limit} MB 的上限。</translation>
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
        <source>There is no figure called “{name}”.</source>
        <translation>没有名为“{name}”的数值。</translation>
    </message>
    <message>
        <source>There is no file {name}.</source>
        <translation>找不到文件 {name}。</translation>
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
        <source>There is no view “{name}”. The views are: {choices}.</source>
        <translation>没有视图“{name}”。可用视图：{choices}。</translation>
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
        <source>This is not a table, a workbook or a scene: it cannot be read as text.</source>
        <translation>这不是表格、工作簿或场景：无法按文本读取。</translation>
    </message>
    <message>
        <source>This is not an SVM Lab scene.</source>
        <translation>这不是 SVM Lab 的场景。</translation>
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
        <source>{name} is larger than a lesson&apos;s limit of {limit} kB.</source>
        <translation>{name} 超过了课程文件 {limit} kB 的上限。</translation>
    </message>
    <message>
        <source>{name} is not a file.</source>
        <translation>{name} 不是文件。</translation>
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
        <source>Left over from an earlier export: {names}</source>
        <translation>先前的导出留下了这些文件：{names}</translation>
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
