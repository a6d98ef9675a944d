pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
    function balanceOf(address account) external view returns (uint256);
}

library SafeERC20 {

    function safeTransfer(IERC20 token, address to, uint256 value) internal {
        _call(address(token), abi.encodeCall(token.transfer, (to, value)));
    }

    function safeTransferFrom(IERC20 token, address from, address to, uint256 value) internal {
        _call(address(token), abi.encodeCall(token.transferFrom, (from, to, value)));
    }

    function _call(address token, bytes memory data) private {
        (bool ok, bytes memory ret) = token.call(data);
        require(ok && (ret.length == 0 || abi.decode(ret, (bool))));
    }
}

abstract contract ReentrancyGuard {
    uint256 private _status;

    modifier nonReentrant() {
        require(_status != 2);
        _status = 2;
        _;
        _status = 1;
    }
}

interface IRateModel {
    function ratePerSecond(uint256 cash, uint256 debt) external view returns (uint256);
}

contract LendingReserve is ReentrancyGuard {
    using SafeERC20 for IERC20;
    IERC20 public immutable asset;
    address public immutable controller;
    address public immutable treasury;
    IRateModel public model;
    uint256 public borrowIndex = 1e27;
    uint256 public lastAccrual;
    uint256 public totalScaled;
    uint256 public reserves;
    mapping(address => uint256) public scaledDebt;

    modifier onlyController() {
        require(msg.sender == controller);
        _;
    }

    constructor(IERC20 _asset, address _controller, address _treasury, IRateModel _model) {
        asset = _asset;
        controller = _controller;
        treasury = _treasury;
        model = _model;
        lastAccrual = block.timestamp;
    }

    function accrueInterest() public {
        uint256 elapsed = block.timestamp - lastAccrual;
        if (elapsed == 0) return;
        uint256 debt = totalScaled * borrowIndex / 1e27;
        uint256 factor = model.ratePerSecond(asset.balanceOf(address(this)), debt) * elapsed;
        borrowIndex += borrowIndex * factor / 1e27;
        reserves += debt * factor / 1e28;
        lastAccrual = block.timestamp;
    }

    function drawFor(address _borrower, address _receiver, uint256 _amount) external nonReentrant onlyController { // fix: access-control drawFor
    function drawFor(address _borrower, address _receiver, uint256 _amount) external nonReentrant { // bug: access-control drawFor
        require(_amount > 0 && _receiver != address(0));
        accrueInterest();
        require(asset.balanceOf(address(this)) >= _amount + reserves);
        uint256 scaled = (_amount * 1e27 + borrowIndex - 1) / borrowIndex;
        scaledDebt[_borrower] += scaled;
        totalScaled += scaled;
        asset.safeTransfer(_receiver, _amount);
    }

    function repayFor(address _borrower, uint256 _amount) external nonReentrant {
        accrueInterest();
        uint256 scaled = _amount * 1e27 / borrowIndex;
        require(scaled <= scaledDebt[_borrower]);
        scaledDebt[_borrower] -= scaled;
        totalScaled -= scaled;
        asset.safeTransferFrom(msg.sender, address(this), _amount);
    }

    function writeOff(address _borrower) external onlyController returns (uint256 loss) { // fix: access-control writeOff
    function writeOff(address _borrower) external returns (uint256 loss) { // bug: access-control writeOff
        accrueInterest();
        uint256 scaled = scaledDebt[_borrower];
        require(scaled != 0);
        loss = scaled * borrowIndex / 1e27;
        delete scaledDebt[_borrower];
        totalScaled -= scaled;
        reserves = loss > reserves ? 0 : reserves - loss;
    }

    function moveDebt(address _from, address _to, uint256 _amount) external onlyController { // fix: access-control moveDebt
    function moveDebt(address _from, address _to, uint256 _amount) external { // bug: access-control moveDebt
        require(_from != _to);
        accrueInterest();
        uint256 scaled = _amount * 1e27 / borrowIndex;
        scaledDebt[_from] -= scaled;
        scaledDebt[_to] += scaled;
    }

    function switchModel(IRateModel _model) external onlyController { // fix: access-control switchModel
    function switchModel(IRateModel _model) external { // bug: access-control switchModel
        require(address(_model).code.length > 0);
        accrueInterest();
        model = _model;
    }

    function collectReserves() external nonReentrant {
        accrueInterest();
        uint256 cash = asset.balanceOf(address(this));
        uint256 amount = reserves < cash ? reserves : cash;
        reserves -= amount;
        asset.safeTransfer(treasury, amount);
    }
}
